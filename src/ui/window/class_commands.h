#pragma once

#include "ui/window/router.h"
#include "ui/window/services.h"

namespace puntigato {

/// "Mi clase", a class's files and handing in, with their dialogs. A failure is explained, and changes
/// nothing.
class ClassCommands : public QObject {
    Q_OBJECT

public:
    ClassCommands(Services& services, Router& router, QWidget& dialogParent)
        : m_services(services), m_classes(services.classes), m_router(router), m_dialogParent(dialogParent) {}

    /// Wherever whoever is at this computer belongs.
    void open();
    /// "Para hoy", or the names if nobody has picked theirs.
    void openForPupils();
    /// A class or its results. Throws a Problem.
    void openFile(const QString& path);
    /// To the usual folder, or else to one that it asks for.
    void handIn();
    /// Between the two pupils who sit here.
    void askForTableGame();

private:
    void takeInFile(const QString& path);
    void handInTo(const QString& folder);
    void askWhereToHandIn();

    Services& m_services;
    Classes& m_classes;
    Router& m_router;
    QWidget& m_dialogParent;
};

} // namespace puntigato
