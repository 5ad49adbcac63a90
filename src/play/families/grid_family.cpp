#include "play/families/family.h"
#include "rules/grid/grid_position.h"
#include "text/tr.h"

namespace puntigato {
namespace {

QString squareName(const Table& /*table*/, Move move) {
    return Text::tr("casilla %1").arg(grid::Square::of(move).number());
}

bool wouldWinAt(const grid::Board& board, grid::Square square, Seat seat) {
    return victoryFor(withMark(board, square, grid::signOf(seat)), grid::signOf(seat));
}

bool blocksThreeInARow(const Position& position, Move move) {
    return wouldWinAt(position.as<GridPosition>().board(), grid::Square::of(move), 1 - position.turn());
}

QString praiseGridPlay(const GameRecord& record, Seat seat) {
    int blocks = 0;
    bool threatened = false;
    for (int ply = 0; ply < record.size(); ++ply) {
        if (record.plies()[ply].seat != seat)
            continue;
        blocks += blocksThreeInARow(*record.positionAfter(ply), record.plies()[ply].move) ? 1 : 0;
        const grid::Board& board = record.positionAfter(ply + 1)->as<GridPosition>().board();
        threatened = threatened || std::ranges::any_of(freeSquares(board), [&](grid::Square square) {
                         return wouldWinAt(board, square, seat);
                     });
    }
    if (blocks > 0)
        return Text::tr("Bloqueaste %n vez/veces a tu rival.", nullptr, blocks);
    return threatened ? Text::tr("Estuviste a una casilla de hacer tres en raya.") : QString();
}

} // namespace

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): clang-tidy assumes that the lambdas run here.
constinit const Family gridFamily{
    .describeMove = squareName,
    .instructionToPlay = [](const Table& table,
                            Move move) { return Text::tr("Juega en la %1.").arg(squareName(table, move)); },
    .worksheetInstruction =
        [](const QString& badge) {
            return Text::tr("Te toca, y juegas con la %1. Marca la mejor casilla.").arg(badge);
        },
    .describeWin = [](int) { return Text::tr("tres en raya"); },
    .explainDraw = [](int) { return Text::tr("Nadie hizo tres en raya."); },
    .praiseOfPlay = praiseGridPlay,
    .graphAxisLabel = [](int margin) { return margin == 0 ? Text::tr("empate") : QString(); },
    .blocksWin = blocksThreeInARow,
};

} // namespace puntigato
