#pragma once

#include "rules/games.h"

namespace puntigato {

// Each takes a table with any start, and gives one whose start is the same board in another form.
Table mirrored(const Table& table);
/// A quarter turn clockwise.
Table turned(const Table& table);
/// It grows or is cut at the right and at the bottom.
Table resized(const Table& table, BoardSize size);

} // namespace puntigato
