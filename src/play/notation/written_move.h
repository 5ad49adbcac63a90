#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

/// Plays the move that a file or a list has at this index, which counts the game's compulsory opening too.
/// Throws a Problem that begins "jugada 17: ".
void playWritten(GameRecord& record, const QString& text, int index);
/// The same, for a move that has been read.
void playWritten(GameRecord& record, const Reading& reading, const QString& text, int index);

/// Throws a Problem that explains the misprint.
PositionPtr readPosition(const Table& table, const std::string& text);
/// The same, but the position may have a flaw.
PositionPtr readDrawing(const Table& table, const std::string& text);

} // namespace puntigato
