#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

enum class Notation { Position, Moves, DotToDot, Annotated, Diagram };

/// Whether the notation applies to the game. `DotToDot` applies only to Puntito.
bool canWriteNotation(Game game, Notation notation);
/// Writes the record's current position (`Position`, `Diagram`), its moves up to that position (`Moves`,
/// `DotToDot`), or its whole tree with comments (`Annotated`). `readNotation` reads the result back
/// unchanged.
QString writeNotation(const GameRecord& record, Notation notation);

} // namespace puntigato
