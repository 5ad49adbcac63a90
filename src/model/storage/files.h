#pragma once

#include "model/play/match.h"

namespace puntigato {

inline constexpr auto gameSuffix = ".puntigato";

/// Throws a Problem that gives the cause, but leaves it to the caller to name the file.
Match readMatch(const QString& path);

enum class WriteFault { DiskFull, NotWritable };

/// Replaces the file whole or not at all, and returns once the bytes are on the disk.
std::optional<WriteFault> writeAtomically(const QString& path, const QByteArray& bytes);

/// A sentence that names the cause and the folder.
QString explain(WriteFault fault, const QString& path);

/// `writeAtomically` for a file that the player asked for: a fault is thrown as a Problem.
void writeOrThrow(const QString& path, const QByteArray& bytes);

} // namespace puntigato
