#pragma once

#include "play/notation/text_lines.h"
#include "rules/game_record.h"

/// Lists of moves, in our notation or from dot to dot.
namespace puntigato {

/// Whether a list could begin here, even with a fault. Any other line above it is a title.
bool holdsMoves(const TextLine& line, Game game);

/// With no table it is Puntito for two, on that board or else the smallest that fits. Throws a Problem.
GameRecord readMoves(const QList<TextLine>& lines, const std::optional<Table>& table,
                     std::optional<BoardSize> board);

/// "c3-d3", with rows from the bottom.
QString dotToDot(BoardSize board, Move line);

} // namespace puntigato
