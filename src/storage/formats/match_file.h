#pragma once

#include "play/referee/match.h"

#include <atomic>

/// Reads a saved game from any path. The functions throw a Problem that gives the cause, but leave it to the
/// caller to name the file. If the path is a pipe, they wait one second for its data. If `interruption` is
/// given, they wait until that flag is set instead.
namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";
/// The format of the date at the start of the names of the files in games/.
inline constexpr QStringView fileNameDateFormat = u"yyyy-MM-dd_HHmmss";

QByteArray readGameFile(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// Decodes bytes that were read from `path`. The path is used only to fill in missing dates.
Match decodeGameFile(const QString& path, const QByteArray& bytes);
Match readMatch(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// Like `readMatch`, but returns the file's text if the file looks like plain text, such as a list of moves,
/// and not like a saved game.
std::variant<Match, QString> readMatchOrText(const QString& path,
                                             const std::atomic<bool>* interruption = nullptr);

// The next two functions never throw.
/// Fills in the dates that the header lacks: from the file's name if that begins with a date, and otherwise
/// from the file's modification time.
MatchHeader fillMissingDates(const QString& path, MatchHeader header);
/// When the game was last played. For a file that cannot be read, the date comes from the file's name or its
/// modification time.
QDateTime whenPlayed(const QString& path);

} // namespace puntigato
