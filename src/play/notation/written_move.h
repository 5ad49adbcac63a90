#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

/// Plays a move that was read from a file or a list. `index` is the number of moves before this one,
/// including any compulsory opening move, such as the X in the centre in `classic`. Throws a Problem whose
/// message begins like "jugada 17: ".
void playWrittenMove(GameRecord& record, const QString& text, int index);
/// An overload for a move that has already been parsed. `text` is used only in the error message.
void playWrittenMove(GameRecord& record, const MoveOrRefusal& reading, const QString& text, int index);

/// Parses a position's text. Throws a Problem if the text is malformed, or if no game can reach the position.
PositionPtr readPosition(const Table& table, const std::string& text);
/// Like `readPosition`, but accepts a position that no game can reach (see `Position::whyUnreachable`).
PositionPtr readPositionAllowingFlaws(const Table& table, const std::string& text);

} // namespace puntigato
