#pragma once

#include "school/access/computer_identity.h"

#include <QDateTime>
#include <QMap>
#include <QSet>

namespace puntigato {

/// What `teacher.json` holds. docs/reference/classes.md describes it.
struct TeacherData {
    QString pin{}; ///< Its slow hash; empty for none.
    /// By the ids of their classes: slow hashes of the quick ones that release 2 kept. Any of them is
    /// accepted until the teacher sets a PIN.
    QMap<QString, QString> inheritedPins{};
    QDateTime pinForgotten{};            ///< When someone said so, unless the PIN has been given since.
    QList<ComputerIdentity> computers{}; ///< Where these files belong.
    QDate backedUp{};
    QSet<QString> keysBackedUp{}; ///< The text of their public halves.
};

QByteArray encodeTeacher(const TeacherData& data);
/// Throws a Problem.
TeacherData decodeTeacher(const QByteArray& bytes);

} // namespace puntigato
