#pragma once

#include "model/play/match.h"

namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";

// These throw a Problem that gives the cause, but leave it to the caller to name the file.
/// Up to 1 MiB; `tooLarge` is the message for more.
QByteArray readSmallFile(const QString& path, const QString& tooLarge);
Match readMatch(const QString& path);

/// False for a file that does not exist.
bool isReadOnly(const QString& path);

enum class WriteFault { DiskFull, NotWritable };

/// Replaces the file whole or not at all, and returns once the bytes are on the disk.
std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes);

/// A sentence that names the cause and the folder.
QString explain(WriteFault fault, const QString& path);

/// `writeAtomically` for a file that the player asked for: a fault is thrown as a Problem.
void writeOrThrow(const QString& path, const QByteArray& bytes);

} // namespace puntigato
