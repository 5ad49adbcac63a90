#pragma once

#include "ui/commands/key_commands.h"
#include "ui/navigation/router.h"
#include "ui/navigation/services.h"

namespace puntigato {

/// "Mi clase", a class's files and handing in, with their dialogs. A failure is explained, and changes
/// nothing.
class ClassCommands : public QObject {
    Q_OBJECT

public:
    ClassCommands(Services& services, Router& router, TeacherGate& gate, QWidget& dialogParent)
        : m_services(services),
          m_classes(services.classes),
          m_router(router),
          m_dialogParent(dialogParent),
          m_keys(services, router, gate, dialogParent) {}

    KeyCommands& keys() { return m_keys; }

    /// Wherever whoever is at this computer belongs.
    void open();
    /// "Para hoy", or the names if nobody has picked theirs.
    void openForPupils();
    /// A class, its results or a backup. Throws a Problem.
    void openFile(const QString& path);
    /// What is waiting goes to the usual folder if that is there. Otherwise it asks for one.
    void handIn();
    /// For pupils whom no teacher's room holds.
    void endClass();
    /// If results cannot be handed in, it says so and returns false, and closes the window if told to.
    bool mayClose();
    /// Between the two pupils who sit here.
    void askForTableGame();

private:
    void openClassFile(const QString& path);
    /// The page for whoever has just come to the current class.
    void openCurrent();
    void takeInFile(const QString& path);
    void handInTo(const QString& folder);
    void askWhereToHandIn();

    Services& m_services;
    Classes& m_classes;
    Router& m_router;
    QWidget& m_dialogParent;
    KeyCommands m_keys;
    bool m_mayLeaveResults = false;
};

} // namespace puntigato
