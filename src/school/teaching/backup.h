#pragma once

#include "school/classroom/classes.h"
#include "school/teaching/backup_format.h"

/// "Copia de seguridad": every class that is taught here, in one file. What cannot be done throws a Problem.
namespace puntigato {

/// Whether a class that is taught here is not in the last backup, or that backup is old.
bool isBackupDue(const Classes& classes);
/// A record or a tournament that cannot be read is left out. Returns a sentence for each of those.
QStringList saveBackup(Classes& classes, const QString& path);

Backup readBackup(const QString& path);
/// Whether it has the key of every class that is taught here, which only their teacher can have.
bool provesTeacher(const Backup& backup, const Classes& classes);
/// Its classes are then taught here, merged with whatever this computer had of them. Doing it again changes
/// nothing, so one that is cut short can be repeated. Returns sentences that tell what became of each class.
QStringList restoreBackup(const Backup& backup, Classes& classes);

} // namespace puntigato
