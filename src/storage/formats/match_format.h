#pragma once

#include "play/referee/match.h"

#include <QJsonArray>
#include <QJsonObject>

/// The format of saved games, which docs/reference/saved-games.md describes.
namespace puntigato {

// The "format" values of a school class's files. Those files have the same suffix as saved games, so that a
// double click opens them too.
inline constexpr auto classFormat = "puntigato-class";
inline constexpr auto resultsFormat = "puntigato-results";
inline constexpr auto backupFormat = "puntigato-backup";

QByteArray encodeMatch(const Match& match);

/// Replays every move through the rules. Throws a Problem that gives the cause and its place.
Match decodeMatch(const QByteArray& bytes);
// Like `encodeMatch` and `decodeMatch`, but for a match inside another JSON document.
QJsonObject embedMatch(const Match& match);
Match decodeMatch(const QJsonObject& embedded);

/// Unknown words are skipped.
std::set<Help> decodeHelp(const QJsonArray& list);
QJsonArray encodeHelp(const std::set<Help>& help);

/// Whether the text should be read as a saved game rather than as a notation. It is also true for broken
/// JSON, an empty file and binary data.
bool isMeantAsSavedGame(const QString& text);
/// Reads only the header, which is much quicker than `decodeMatch`. Throws only if the bytes are not a JSON
/// object.
Header decodeHeader(const QByteArray& bytes);

} // namespace puntigato
