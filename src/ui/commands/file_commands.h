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

    /// Opens a file, and returns whether it could be read. The file may hold a game, an analysis, an
    /// exercise, or a game or position written in a text notation. It may also be a class file, a file of
    /// results or a backup.
    bool open(const QString& path);
    /// Opens a game, and plays its moves from the start.
    void replay(const QString& path);
    /// Imports a game or a position that is written in one of the text notations. A dialog first shows how
    /// the text was understood, and asks the user to confirm. Does nothing while pupils are barred from the
    /// analysis board.
    void importText(const QString& text);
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
    /// Opens the position editor on an imported position, which is the starting position of `table`.
    void openInEditor(const Table& table);
    /// Each overload of `show` opens the page or the dialog for one kind of thing that a file can hold.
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
