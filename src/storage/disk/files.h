#pragma once

#include <QStringList>

#include <atomic>
#include <optional>

namespace puntigato {

inline constexpr qint64 mebibyte = qint64{1024} * 1024;

// If `readFile`, `readSmallFile` or `readFileUpTo` fails, it throws a Problem that gives the cause. The
// message does not name the file, which is left to the caller. If the path is a pipe, they wait one second
// for its data. If `cancelFlag` is given, they instead wait until that flag becomes true.
/// Reads the whole file. If the file is larger than `maxMebibytes`, throws a Problem with `tooLargeMessage`.
QByteArray readFile(const QString& path, int maxMebibytes, const QString& tooLargeMessage,
                    const std::atomic<bool>* cancelFlag = nullptr);
/// `readFile` with a limit of 1 MiB.
QByteArray readSmallFile(const QString& path, const QString& tooLargeMessage,
                         const std::atomic<bool>* cancelFlag = nullptr);
/// `readFile` with the standard message for a file that is too large.
QByteArray readFileUpTo(const QString& path, int maxMebibytes);

QString explainTooLarge(int maxMebibytes);
/// A sentence that says why the file could not be opened.
QString explainUnreadable(const QString& path);
/// Formats a path for a message: printable, and with the system's separators.
QString pathForDisplay(const QString& path);

/// Whether the file is known not to exist. If the disk fails to answer, this returns false, whereas
/// `!QFile::exists` would return true.
bool isKnownAbsent(const QString& path);
/// The names of the folder's files, in no particular order. Hidden files are left out.
QStringList fileNamesIn(const QString& folder);

/// Whether the file exists and cannot be written.
bool isReadOnly(const QString& path);

enum class WriteFault { DiskFull, NotWritable, InUse, DiskFailed };

// `writeAtomically` and `moveFile` return the fault, or nothing on success. They retry briefly while another
// program has the file open, as an antivirus may on Windows.
/// Replaces the file whole or not at all, and returns once the bytes are on the disk.
std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes);
/// Moves or renames a file. Fails if `to` already exists.
std::optional<WriteFault> moveFile(const QString& from, const QString& to);

/// A sentence that names the cause, and the file or folder that is affected.
QString explain(WriteFault fault, const QString& path);

/// Like `writeAtomically`, but throws a Problem on failure. Use it for a file that the user asked to write.
void writeOrThrow(const QString& path, const QByteArray& bytes);

/// Turns a user's text into a base name for a file, keeping only characters that every system allows. The
/// result may be empty.
QString fileStemOf(const QString& text);

/// Returns `path` if no such file exists. Otherwise numbers the file's name, counting from 2 until the name
/// is unused: "final (2).puntigato".
QString unusedPath(const QString& path);

} // namespace puntigato
