#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

enum class Notation { Position, Moves, DotToDot, Annotated, Diagram };

/// Only Puntito has dots.
bool canWrite(Game game, Notation notation);
/// Where the record stands, or its moves up to there, or with `Annotated` its whole tree. `readNotation`
/// reads it back the same.
QString write(const GameRecord& record, Notation notation);

} // namespace puntigato
