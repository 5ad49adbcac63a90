#pragma once

#include <QString>

/// Each stored file has a spare copy, which holds the last contents that were known to be good. The copy is
/// in a hidden folder beside the file.
namespace puntigato {

QString sparePathOf(const QString& file);
/// Writes the spare copy of `file`. The write is not atomic, does not wait for the disk, and ignores a
/// failure. That is safe because `file` itself is already on the disk. A bad spare copy is rewritten when
/// `file` is next used.
void writeSpareCopy(const QString& file, const QByteArray& bytes);
/// Before a damaged file is repaired, its contents are saved as "NAME.1.bak", "NAME.2.bak" and so on. Returns
/// the path of the copy with this number.
QString damagedCopyPath(const QString& file, int number);
/// Deletes the file, its spare copy and its damaged copies. Throws a Problem.
void eraseWithCopies(const QString& file);
/// Makes a spare copy of each file in the folder that ends in `suffix` and has no spare copy yet. Files from
/// an earlier release may have none. The contents are not validated here, since a spare copy is always
/// validated before it is used.
void addMissingSpareCopies(const QString& folder, const QString& suffix);
/// Deletes the spare copies of the files that are no longer in that folder.
void dropOrphanedSpareCopies(const QString& folder);

} // namespace puntigato
