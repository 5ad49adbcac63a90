#pragma once

#include "school/classroom/classes.h"
#include "school/teaching/backup_format.h"

/// The backup ("Copia de seguridad") is one file with all the classes of this computer's teacher. These
/// functions throw a Problem when they fail.
namespace puntigato {

/// Whether the teacher should make a backup: one of their classes is in no backup yet, or the last backup is
/// old.
bool isBackupDue(const Classes& classes);
/// Writes a backup to `path`. A pupil's record or a tournament that cannot be read is left out. Returns a
/// sentence for each omission.
QStringList saveBackup(Classes& classes, const QString& path);

Backup readBackup(const QString& path);
/// Whether the backup has the key of every class whose key is on this computer, and there is at least one
/// such class. Only the teacher can have those keys, so such a backup proves that the user is the teacher.
bool hasAllKeysHeldHere(const Backup& backup, const Classes& classes);
/// Restores the backup's classes and keys, so that this becomes the teacher's computer for them. They are
/// merged with any copies that are here already. Restoring twice changes nothing, so an interrupted restore
/// can be repeated. Returns sentences that tell what became of each class.
QStringList restoreBackup(const Backup& backup, Classes& classes);

} // namespace puntigato
