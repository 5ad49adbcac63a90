#pragma once

#include "ui/commands/key_commands.h"
#include "ui/navigation/router.h"
#include "ui/navigation/services.h"

namespace puntigato {

/// The window's commands for classes: opening "Mi clase", opening a class's files, and handing in the pupils'
/// results. A command that fails shows the reason in a dialog, and changes nothing.
class ClassCommands : public QObject {
    Q_OBJECT

public:
    ClassCommands(Services& services, Router& router, TeacherGate& gate, QWidget& dialogParent)
        : m_services(services),
          m_classes(services.classes),
          m_router(router),
          m_dialogParent(dialogParent),
          m_keyCommands(services, router, gate, dialogParent) {}

    KeyCommands& keyCommands() { return m_keyCommands; }

    /// The command "Mi clase". If this computer has no class, it opens the page for creating one. If the
    /// class is taught here, there is no PIN and it is not class time, it opens the teacher's page. Otherwise
    /// it opens "Para hoy" or the list of pupils' names.
    void openMyClass();
    /// Opens "Para hoy", or the list of names if no pupil has picked a name yet.
    void openForPupils();
    /// Opens a class file, a file of results or a backup. Throws a Problem if that cannot be done.
    void openFile(const QString& path);
    /// Hands in the results that the teacher does not have yet, by writing them to the folder where the class
    /// file was last opened or saved. If that folder is missing, or no results are waiting, it asks the user
    /// for a folder.
    void handIn();
    /// Hands in the waiting results if possible, and ends class time at this computer. Pupils are offered
    /// this command only while they are not connected to their teacher's room.
    void endClass();
    /// Returns whether the window may close, after trying to hand in the waiting results. If the teacher
    /// still lacks today's results, it opens a warning and returns false. The warning's button "Salir
    /// igualmente" calls `closeAnyway`.
    bool mayClose(const std::function<void()>& closeAnyway);
    /// Opens the dialog that starts a tournament game between the two pupils who sit at this computer.
    void askToStartTournamentGame();

private:
    void openClassFile(const QString& path);
    /// Opens the current class's first page: the teacher's page if the class is taught here and there is no
    /// PIN, and otherwise the list of names.
    void openCurrentClass();
    void openResultsFile(const QString& path);
    void handInTo(const QString& folder);
    void askWhereToHandIn();

    Services& m_services;
    Classes& m_classes;
    Router& m_router;
    QWidget& m_dialogParent;
    KeyCommands m_keyCommands;
};

} // namespace puntigato
