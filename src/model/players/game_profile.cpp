#include "model/players/game_profile.h"

#include "model/text/tr.h"
#include "rules/dots/lattice.h"
#include "rules/grid/board.h"

namespace puntigato {
namespace {

using enum Name::Default;

QString describeSquare(const Table& /*table*/, Move move) {
    return Text::tr("casilla %1").arg(grid::Square::of(move).number());
}

QString describeLine(const Table& table, Move move) {
    const auto [from, direction] = dots::Lattice(table.board).line(move);
    const QString pattern =
        direction == dots::Direction::Horizontal ? Text::tr("%1,%2 horizontal") : Text::tr("%1,%2 vertical");
    return pattern.arg(from.x).arg(from.y);
}

constexpr PerGame<GameProfile> profiles({
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Tres en raya"),
     .describeMove = describeSquare,
     .machineSeat = 0,
     .level = Level::Random,
     .person = Person,
     .machine = Machine},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Gato"),
     .describeMove = describeSquare,
     .machineSeat = 1,
     .level = Level::Opportunist,
     .person = Human,
     .machine = Computer},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Puntito"),
     .describeMove = describeLine,
     .machineSeat = 1,
     .level = Level::Easy,
     .person = Person,
     .machine = Machine},
});

} // namespace

const GameProfile& profileOf(Game game) {
    return profiles[game];
}

QString titleOf(Game game) {
    return Text::tr(profileOf(game).title);
}

QStringList ofEachGame(QString (*word)(Game)) {
    QStringList words;
    for (const Game game : allGames)
        words << word(game);
    return words;
}

} // namespace puntigato
