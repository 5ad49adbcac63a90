#pragma once

#include "play/notation/text_lines.h"
#include "rules/game_record.h"

/// Lists of moves, in this program's notation ("3,4h") or from dot to dot ("c3-d3").
namespace puntigato {

/// Whether a list of moves, even a mistyped one, could begin at this line. Other lines above the list are
/// taken as its title.
bool holdsMoves(const TextLine& line, Game game);

/// If `table` is empty, the game is Puntito for two players, on `board` or else on the smallest board that
/// fits the moves. Throws a Problem.
GameRecord readMoves(const QList<TextLine>& lines, const std::optional<Table>& table,
                     std::optional<BoardSize> board);

/// Writes a line as its two dots, "c3-d3". Rows are counted from the bottom.
QString dotToDot(BoardSize board, Move line);

} // namespace puntigato
