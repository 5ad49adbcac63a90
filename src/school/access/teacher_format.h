#pragma once

#include "school/access/computer_identity.h"

#include <QDateTime>
#include <QMap>
#include <QSet>

namespace puntigato {

/// What `teacher.json` holds. docs/reference/classes.md describes it.
struct TeacherData {
    QString pin{}; ///< A slow password hash of the PIN. Empty if there is no PIN.
    /// The PINs that were set with release 2, by class id. Release 2 kept a SHA-256 hash of the PIN in the
    /// class file; each value here is a slow password hash of that hash. Any of these PINs is accepted until
    /// the teacher sets a new PIN.
    QMap<QString, QString> inheritedPins{};
    /// When someone reported the PIN as forgotten. Entering the right PIN clears it.
    QDateTime pinForgottenAt{};
    /// The computers that are the teacher's. A computer that has this file and is not listed is treated as a
    /// clone.
    QList<ComputerIdentity> computers{};
    QDate lastBackupDay{};
    /// The public key, as text, of each class key that has been saved in a backup.
    QSet<QString> keysBackedUp{};
};

QByteArray encodeTeacher(const TeacherData& data);
/// Parses the contents of `teacher.json`. Throws a Problem if they are not valid.
TeacherData decodeTeacher(const QByteArray& bytes);

} // namespace puntigato
