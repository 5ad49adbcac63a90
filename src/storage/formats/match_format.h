#pragma once

#include "play/referee/match.h"

#include <QJsonArray>
#include <QJsonObject>

/// The format of saved games, which docs/reference/saved-games.md describes.
namespace puntigato {

// A class file, a file of pupils' results and a teacher's backup all end in ".puntigato", as saved games do,
// so that a double click opens them too. These values of the JSON field "format" tell them apart.
inline constexpr auto classFormat = "puntigato-class";
inline constexpr auto resultsFormat = "puntigato-results";
inline constexpr auto backupFormat = "puntigato-backup";

QByteArray encodeMatch(const Match& match);

/// Decodes a saved game, and checks that every move is legal. Throws a Problem that says what is wrong and
/// where in the file.
Match decodeMatch(const QByteArray& bytes);
// Like `encodeMatch` and `decodeMatch`, but for a match inside another JSON document.
QJsonObject encodeMatchAsObject(const Match& match);
Match decodeMatch(const QJsonObject& embedded);

/// Decodes a list of words such as "undo" and "hint". Unknown words are skipped.
std::set<Help> decodeHelp(const QJsonArray& list);
QJsonArray encodeHelp(const std::set<Help>& help);

/// Whether the text should be read as a saved game rather than as a notation. Broken JSON, an empty file and
/// binary data also count as saved games, so that they are reported as damaged files.
bool isMeantAsSavedGame(const QString& text);
/// Reads only a saved game's id and dates, which is much quicker than `decodeMatch`. Throws only if the bytes
/// are not a JSON object.
MatchHeader decodeHeader(const QByteArray& bytes);

} // namespace puntigato
