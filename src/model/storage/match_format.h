#pragma once

#include "model/play/match.h"

/// The format of saved games, which docs/saved-games.md describes.
namespace puntigato {

QByteArray encodeMatch(const Match& match);

/// Replays every move through the rules. Throws a Problem that gives the cause and its place.
Match decodeMatch(const QByteArray& bytes);
/// Whether to read the text as one, or else as a notation. It may still be broken, empty or no text at all.
bool isMeantAsSavedGame(const QString& text);
/// Much quicker, and throws only if it is not JSON.
Header decodeHeader(const QByteArray& bytes);

} // namespace puntigato
