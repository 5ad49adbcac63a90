#pragma once

#include "play/notation/text_lines.h"
#include "rules/game_record.h"

/// Lists of moves, in this program's notation ("3,4h") or from dot to dot ("c3-d3").
namespace puntigato {

/// Whether a list of moves, even a mistyped one, could begin at this line. It is used to tell the moves from
/// a title above them.
bool mayStartMoveList(const TextLine& line, Game game);

/// Reads a list of moves. If `table` is empty, the game is taken to be Puntito for two players. Its size is
/// then `board` or, if that is empty too, the smallest that fits the moves. Throws a Problem if the list has
/// an error.
GameRecord readMoves(const QList<TextLine>& lines, const std::optional<Table>& table,
                     std::optional<BoardSize> board);

/// Writes a move of Puntito as the two dots that its line joins: "c3-d3". The letter is the column, and the
/// number is the row, counted from the bottom.
QString dotToDotNotation(BoardSize board, Move line);

} // namespace puntigato
