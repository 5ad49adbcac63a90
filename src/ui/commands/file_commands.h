#pragma once

#include "ui/commands/class_commands.h"

namespace puntigato {

/// Suggests a file name: the match's title or, if it has no title, the game and today's date, as in "Puntito
/// 2027-01-05.png".
QString fileNameFor(const Match& match, const QString& suffix);

/// The window's commands that open, paste and save games. A command that fails shows the reason in a dialog,
/// and changes nothing.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Services& services, Router& router, ClassCommands& classes, QWidget& dialogParent)
        : m_services(services), m_router(router), m_classCommands(classes), m_dialogParent(dialogParent) {}

    /// Opens a file that holds a game, an analysis, an exercise, text in one of the notations, a class, a
    /// class's results or a backup. Returns whether the file could be read.
    bool open(const QString& path);
    /// Opens a game, and plays its moves from the start.
    void replay(const QString& path);
    /// Imports text that is in one of the notations. A dialog first shows how the text was understood, and
    /// asks the user to confirm. Does nothing while the analysis board is closed to pupils.
    void import(const QString& text);
    void askToOpen();
    /// Asks where to save the session's match. The match is copied at once, so changes that happen while the
    /// file dialog is open are not in the file.
    void askToSave(const Session& session);
    /// Returns whether the window may close. If some moves could not be saved, it returns false and asks
    /// whether to save them elsewhere or to lose them. Saving them closes the window, and choosing to lose
    /// them calls `closeAnyway`.
    bool mayClose(const std::function<void()>& closeAnyway);

signals:
    /// The user has opened the saved copy of a network game, and has chosen to look for its room.
    void roomSearchRequested();

private:
    /// Opens an imported position in the position editor.
    void openInEditor(const Table& table);
    void show(const GamePtr& game);
    void show(const AnalysisPtr& document);
    void show(const QString& notation);
    /// Asks for another place to save the games that could not be saved, and then closes the window.
    void askToSaveElsewhereAndClose();

    Services& m_services;
    Router& m_router;
    ClassCommands& m_classCommands;
    QWidget& m_dialogParent;
};

} // namespace puntigato
