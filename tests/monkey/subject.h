#pragma once

#include "net/guest/mirror.h"
#include "support/window_driver.h"

namespace puntigato::test {

/// The window under test. All that the monkey knows of how it is put together is in this class.
class Subject {
public:
    /// What lies over the page.
    enum class Cover { None, Dialog, FileDialog, Menu, List, Help };

    /// Opens the window. As when the real program starts, the window rejoins the room that it was last in.
    Subject(const Sandbox& home, const Random& random, MachinePace pace);

    const WindowDriver& driver() const { return m_driver; }
    MainWindow& window() { return m_driver.window; }
    const MainWindow& window() const { return m_driver.window; }
    Page& page() const { return window().router().page(); }
    /// The popup, dialog or window that has the user's attention.
    QWidget& top() const;
    static Cover cover();
    /// The current page's board, or null if the page has none.
    BoardView* board() const;
    /// Whether a teacher's pause has put the menus out of reach.
    bool isLocked() const;
    /// Triggers the action as its menu item would, so nothing happens while the window is locked.
    void trigger(const QString& action) const;

    /// Whether the current page is the room's page or the teacher's page, which are where opening a room
    /// leads.
    bool isOnRoom() const;
    bool isInRoom() const { return m_driver.shows("link"); }
    bool warnsOfGifts() const { return m_driver.settings.get(prefs::warnings); }

    /// The current page's game, even while the page is covered. Null if the page is not a game's page.
    GamePtr game() const;
    /// Null unless the page is an analysis or its editor.
    AnalysisPtr analysis() const;
    /// All the open games, whether on show or not.
    QList<GamePtr> games() const { return m_driver.services.games.games(); }
    /// Null unless the page is that of a room's game.
    const net::Mirror* mirror() const { return game() ? mirrorOf(*game()) : nullptr; }
    static const net::Mirror* mirrorOf(GameSession& game);
    void play(const Setup& setup) { m_driver.window.play(setup); }
    void waitForDisk() { m_driver.services.saved.waitForDisk(); }

private:
    WindowDriver m_driver;
};

/// The cover's name for the trail, such as "a file dialog".
QString nameOf(Subject::Cover cover);

} // namespace puntigato::test
