#pragma once

#include "ui/navigation/router.h"
#include "ui/navigation/services.h"

namespace puntigato {

/// The dialogs about where a class is taught: backups, a lost or changed key, and cloned computers. A failure
/// is explained.
class KeyCommands : public QObject {
    Q_OBJECT
public:
    KeyCommands(Services& services, Router& router, TeacherGate& gate, QWidget& dialogParent)
        : m_classes(services.classes),
          m_settings(services.settings),
          m_router(router),
          m_gate(gate),
          m_dialogParent(dialogParent) {}

    /// "Soy docente": the teacher's page, or else what can be done where the current class is not taught.
    void openAsTeacher();
    void changePin() { m_gate.changePin(); }

    void askToBackUp();
    /// Throws a Problem if the file cannot be read.
    void openBackup(const QString& path);

    /// For a class file whose ruling is `OtherKey`.
    void askToFollow(const QString& path, const QString& classId);
    void askAboutClone();

private:
    void backUpTo(const QString& path);
    void askToTakeOver(const QString& classId);
    void askToDismiss(const QString& classId);
    QString nameOf(const QString& classId) const;

    Classes& m_classes;
    Settings& m_settings;
    Router& m_router;
    TeacherGate& m_gate;
    QWidget& m_dialogParent;
};

} // namespace puntigato
