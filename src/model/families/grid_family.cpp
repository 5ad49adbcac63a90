#include "model/families/family.h"
#include "model/text/tr.h"
#include "rules/grid/board.h"

namespace puntigato {
namespace {

QString squareName(const Table& /*table*/, Move move) {
    return Text::tr("casilla %1").arg(grid::Square::of(move).number());
}

} // namespace

constinit const Family gridFamily{
    .move = squareName,
    .instruction = [](const Table& table,
                      Move move) { return Text::tr("Juega en la %1.").arg(squareName(table, move)); },
    .task =
        [](const QString& badge) {
            return Text::tr("Te toca, y juegas con la %1. Marca la mejor casilla.").arg(badge);
        },
    .feat = [](int) { return Text::tr("tres en raya"); },
    .tie = [](int) { return Text::tr("Nadie hizo tres en raya."); },
    .result = [](const Table&,
                 int margin) { return margin > 0 ? Text::tr("una victoria") : Text::tr("una derrota"); },
    .lead = [](const QString& leader, int,
               bool) { return Text::tr("Si nadie se equivoca, la victoria es de %1.").arg(leader); },
    .tick = [](int margin) { return margin == 0 ? Text::tr("empate") : QString(); },
};

} // namespace puntigato
