#pragma once

#include "play/referee/match.h"

#include <atomic>

/// Reads a saved game from any path. On failure the functions throw a Problem that gives the cause. The
/// message does not name the file, which is left to the caller. If the path is a pipe, they wait one second
/// for its data. If `cancelFlag` is given, they instead wait until that flag becomes true.
namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";
/// The name of a saved game's file begins with a date in this format.
inline constexpr QStringView fileNameDateFormat = u"yyyy-MM-dd_HHmmss";

QByteArray readGameFile(const QString& path, const std::atomic<bool>* cancelFlag = nullptr);
/// Decodes bytes that were read from `path`. The path is used only to fill in missing dates.
Match decodeGameFile(const QString& path, const QByteArray& bytes);
Match readMatch(const QString& path, const std::atomic<bool>* cancelFlag = nullptr);
/// Like `readMatch`, but also accepts a file of plain text, such as a list of moves. For such a file it
/// returns the text, unparsed.
std::variant<Match, QString> readMatchOrText(const QString& path,
                                             const std::atomic<bool>* cancelFlag = nullptr);

// `fillMissingDates` and `whenPlayed` never throw.
/// Fills in the dates that the header lacks: from the file's name if that begins with a date, and otherwise
/// from the file's modification time.
MatchHeader fillMissingDates(const QString& path, MatchHeader header);
/// When the game was last played. For a file that cannot be read, the date comes from the file's name or its
/// modification time.
QDateTime whenPlayed(const QString& path);

} // namespace puntigato
