#pragma once

#include <QString>

/// Each stored file has a spare copy of its last good bytes, in a hidden folder beside it.
namespace puntigato {

QString sparePathOf(const QString& file);
/// It is neither atomic nor synced, and may fail: the file itself is safe by now, and whoever reads that next
/// renews the copy.
void writeSpareCopy(const QString& file, const QByteArray& bytes);
/// "NAME.1.bak", "NAME.2.bak"…, where the bytes of a damaged file are kept.
QString damagedCopyPath(const QString& file, int number);
/// Deletes the file, its spare copy and its damaged ones. Throws a Problem.
void eraseWithCopies(const QString& file);
/// For the files of that folder with that suffix that have none, such as those of an earlier release. Their
/// bytes are not checked now, since a spare copy is checked before it is used.
void addMissingSpareCopies(const QString& folder, const QString& suffix);
/// Deletes the spare copies of the files that are no longer in that folder.
void dropOrphanedSpareCopies(const QString& folder);

} // namespace puntigato
