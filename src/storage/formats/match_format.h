#pragma once

#include "play/referee/match.h"

#include <QJsonArray>
#include <QJsonObject>

/// The format of saved games, which docs/reference/saved-games.md describes.
namespace puntigato {

// A class's files have the suffix of saved games, so that a double click opens them too.
inline constexpr auto classFormat = "puntigato-class";
inline constexpr auto resultsFormat = "puntigato-results";
inline constexpr auto backupFormat = "puntigato-backup";

QByteArray encodeMatch(const Match& match);

/// Replays every move through the rules. Throws a Problem that gives the cause and its place.
Match decodeMatch(const QByteArray& bytes);
// The same, inside another document.
QJsonObject embedMatch(const Match& match);
Match decodeMatch(const QJsonObject& embedded);

/// Unknown words are skipped.
std::set<Help> decodeHelp(const QJsonArray& list);
QJsonArray encodeHelp(const std::set<Help>& help);

/// Whether to read the text as one, or else as a notation. It may still be broken, empty or no text at all.
bool isMeantAsSavedGame(const QString& text);
/// Much quicker, and throws only if it is not JSON.
Header decodeHeader(const QByteArray& bytes);

} // namespace puntigato
