#pragma once

#include "rules/game_record.h"

#include <QString>

namespace puntigato {

/// Plays a move that was read from a file or a list of moves. `movesBefore` includes any compulsory opening
/// move, such as the centre X of Tres en raya. If the move cannot be played, throws a Problem whose message
/// begins with the move's number: "jugada 17: …".
void playWrittenMove(GameRecord& record, const QString& text, int movesBefore);
/// An overload for a move that has already been parsed. `text` is used only in the error message.
void playWrittenMove(GameRecord& record, const MoveOrRefusal& parsedMove, const QString& text,
                     int movesBefore);

/// Parses a position's text. Throws a Problem if the text is malformed, or if no game can reach the position.
PositionPtr readPosition(const Table& table, const std::string& text);
/// Like `readPosition`, but accepts a position that no game can reach (see `Position::whyUnreachable`).
PositionPtr readPositionEvenIfUnreachable(const Table& table, const std::string& text);

} // namespace puntigato
