#pragma once

#include "play/referee/match.h"

#include <atomic>

/// Reads a saved game from any path. These throw a Problem that gives the cause, but leave it to the caller
/// to name the file. They wait a second for a pipe, or else until `interruption` is set.
namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";
/// How the names of the files in games/ begin.
inline constexpr QStringView dateInNames = u"yyyy-MM-dd_HHmmss";

QByteArray readGameFile(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// For bytes that were read from that file.
Match matchIn(const QString& path, const QByteArray& bytes);
Match readMatch(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// The text of a file that is not meant as a saved game.
std::variant<Match, QString> readMatchOrText(const QString& path,
                                             const std::atomic<bool>* interruption = nullptr);

// These two throw nothing.
/// Fills in the dates that a file lacks: from its name if that begins with one, or else from its time.
Header datedBy(const QString& path, Header header);
/// Also of a file that cannot be read.
QDateTime whenPlayed(const QString& path);

} // namespace puntigato
