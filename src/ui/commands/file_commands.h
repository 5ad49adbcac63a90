#pragma once

#include "ui/commands/class_commands.h"

namespace puntigato {

/// Its title, or else "Puntito 2027-01-05.png".
QString fileNameFor(const Match& match, const QString& suffix);

/// Opening, pasting and saving, with their dialogs. A failure is explained and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Services& services, Router& router, ClassCommands& classes, QWidget& dialogParent)
        : m_services(services), m_router(router), m_classes(classes), m_dialogParent(dialogParent) {}

    /// A game, an analysis, an exercise, a notation, a class or its results. Returns whether it could be
    /// read.
    bool open(const QString& path);
    /// Opens a game, and plays its moves from the start.
    void replay(const QString& path);
    /// A text in one of the notations. It says what it has understood, and asks first.
    void import(const QString& text);
    void askToOpen();
    /// It writes the session's match as it is now, whatever happens while the question is on show.
    void askToSave(const Session& session);
    /// If moves would be lost it says no, and asks; the answer may close the window after all.
    bool mayClose();

signals:
    /// By someone who has opened the copy of a room's game.
    void roomWanted();

private:
    void edit(const Table& table);
    void show(const GamePtr& game);
    void show(const AnalysisPtr& document);
    void show(const QString& notation);
    void askToRescueAndClose();

    Services& m_services;
    Router& m_router;
    ClassCommands& m_classes;
    QWidget& m_dialogParent;
    bool m_lossAccepted = false;
};

} // namespace puntigato
