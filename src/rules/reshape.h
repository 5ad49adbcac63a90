#pragma once

#include "rules/games.h"

namespace puntigato {

// Each of these functions returns a copy of a game's `Table` in which the starting position has been
// transformed. They work for any starting position, including an empty board.
/// Exchanges left and right.
Table mirroredTable(const Table& table);
/// Turns the board a quarter turn clockwise.
Table rotatedTable(const Table& table);
/// Extends or crops the board at the right and at the bottom.
Table resizedTable(const Table& table, BoardSize size);

} // namespace puntigato
