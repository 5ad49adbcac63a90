#pragma once

#include "play/referee/match.h"

#include <atomic>

namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";
/// How the names of those in games/ begin.
inline constexpr QStringView dateInNames = u"yyyy-MM-dd_HHmmss";

// These throw a Problem that gives the cause, but leave it to the caller to name the file. They wait a
// second for a pipe, or else until `interruption` is set.
/// `tooLarge` is the message for more than so many MiB.
QByteArray readFile(const QString& path, int mebibytes, const QString& tooLarge,
                    const std::atomic<bool>* interruption = nullptr);
/// Up to 1 MiB.
QByteArray readSmallFile(const QString& path, const QString& tooLarge,
                         const std::atomic<bool>* interruption = nullptr);
QByteArray readGameFile(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// For bytes that were read from that file.
Match matchIn(const QString& path, const QByteArray& bytes);
Match readMatch(const QString& path, const std::atomic<bool>* interruption = nullptr);
/// The text of a file that is not meant as a saved game.
std::variant<Match, QString> readMatchOrText(const QString& path,
                                             const std::atomic<bool>* interruption = nullptr);

/// Fills in the dates that a file lacks: from its name if that begins with one, or else from its time.
Header datedBy(const QString& path, Header header);

/// False for a file that does not exist.
bool isReadOnly(const QString& path);

enum class WriteFault { DiskFull, NotWritable, InUse, DiskFailed };

// Both try again for a moment while another program has the file open, as an antivirus does on Windows.
/// Replaces the file whole or not at all, and returns once the bytes are on the disk.
std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes);
/// Never over another file.
std::optional<WriteFault> moveFile(const QString& from, const QString& to);

/// A sentence that names the cause, and the file or the folder that it lies in.
QString explain(WriteFault fault, const QString& path);

/// `writeAtomically` for a file that the player asked for: a fault is thrown as a Problem.
void writeOrThrow(const QString& path, const QByteArray& bytes);

/// As much of someone's text as any system takes in a file's name; it may be empty.
QString fileStemOf(const QString& text);

/// "final (2).puntigato", with the first number that no file has.
QString numberedPath(const QString& path);

} // namespace puntigato
