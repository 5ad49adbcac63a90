#pragma once

#include "ui/navigation/router.h"
#include "ui/navigation/services.h"

namespace puntigato {

/// The window's commands that concern a class's secret key. A class is taught on the teacher's computer that
/// holds its key. The commands deal with backups, with a lost or changed key, and with cloned computers. A
/// command that fails shows the reason in a dialog.
class KeyCommands : public QObject {
    Q_OBJECT
public:
    KeyCommands(Services& services, Router& router, TeacherGate& gate, QWidget& dialogParent)
        : m_classes(services.classes),
          m_settings(services.settings),
          m_router(router),
          m_teacherGate(gate),
          m_dialogParent(dialogParent) {}

    /// "Soy docente". Opens the teacher's page if the current class is taught here. Otherwise it offers to
    /// restore a backup, take the class over, create another class or remove this class.
    void openAsTeacher();
    void changePin() { m_teacherGate.changePin(); }

    void askToBackUp();
    /// Restores a backup, after asking for the PIN if needed. Throws a Problem if the file cannot be read.
    void openBackup(const QString& path);

    /// Asks whether to accept the class file at `path`. Call it when this computer already has the class, but
    /// the file is signed with a different key.
    void askToAcceptOtherKey(const QString& path, const QString& classId);
    /// Asks whether this computer is the teacher's or is for pupils. Call it on a clone, which is a computer
    /// that has a copy of all the files of a teacher's computer, including the class keys.
    void askWhoUsesClonedComputer();

private:
    void backUpTo(const QString& path);
    /// Asks whether to teach the class here from now on with a new key, because the old key is lost.
    void askToTakeOver(const QString& classId);
    /// Asks whether to remove from this computer a class that is not taught here.
    void askToRemoveClass(const QString& classId);
    QString classNameOf(const QString& classId) const;

    Classes& m_classes;
    Settings& m_settings;
    Router& m_router;
    TeacherGate& m_teacherGate;
    QWidget& m_dialogParent;
};

} // namespace puntigato
