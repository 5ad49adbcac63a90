#pragma once

#include <QString>

/// Each stored file has a spare copy of its last good bytes, in a hidden folder beside it.
namespace puntigato {

QString sparePathOf(const QString& file);
/// Writes the spare copy of `file`. The write is neither atomic nor synced, and a failure is ignored. That is
/// safe because the main file is already on the disk, and a bad copy is rewritten when the main file is next
/// used.
void writeSpareCopy(const QString& file, const QByteArray& bytes);
/// The path, "NAME.1.bak", "NAME.2.bak"…, at which the bytes of a damaged file are kept.
QString damagedCopyPath(const QString& file, int number);
/// Deletes the file, its spare copy and its damaged copies. Throws a Problem.
void eraseWithCopies(const QString& file);
/// Makes a spare copy of each file in the folder that has this suffix and lacks a copy, such as a file from
/// an earlier release. The bytes are not checked, since a spare copy is always checked before it is used.
void addMissingSpareCopies(const QString& folder, const QString& suffix);
/// Deletes the spare copies of the files that are no longer in that folder.
void dropOrphanedSpareCopies(const QString& folder);

} // namespace puntigato
