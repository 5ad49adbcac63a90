#pragma once

#include "school/access/computer_identity.h"

#include <QDateTime>
#include <QMap>
#include <QSet>

namespace puntigato {

/// What `teacher.json` holds. docs/reference/classes.md describes it.
struct TeacherData {
    QString pin{}; ///< A slow password hash of the PIN. Empty if there is no PIN.
    /// The PINs of classes from release 2, by class id. Each value is a slow password hash of the fast hash
    /// that the class's file held. Any of these PINs is accepted until the teacher sets a new PIN.
    QMap<QString, QString> inheritedPins{};
    /// When someone reported the PIN as forgotten. Entering the right PIN clears it.
    QDateTime pinForgottenAt{};
    /// The computers that are the teacher's. A computer that has this file and is not listed is treated as a
    /// clone.
    QList<ComputerIdentity> computers{};
    QDate lastBackupDay{};
    /// The public halves, as text, of the class keys that have been backed up.
    QSet<QString> keysBackedUp{};
};

QByteArray encodeTeacher(const TeacherData& data);
/// Throws a Problem.
TeacherData decodeTeacher(const QByteArray& bytes);

} // namespace puntigato
