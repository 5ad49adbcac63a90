#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

enum class Notation { Position, Moves, DotToDot, Annotated, Diagram };

/// Whether the notation applies to the game. `DotToDot` applies only to Puntito.
bool canWriteNotation(Game game, Notation notation);
/// Returns the record as text that `readNotation` can read back. `Position` and `Diagram` give the current
/// position. `Moves` and `DotToDot` give the moves up to that position. `Annotated` gives all the moves, with
/// variations and comments.
QString writeNotation(const GameRecord& record, Notation notation);

} // namespace puntigato
