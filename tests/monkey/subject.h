#pragma once

#include "net/guest/mirror.h"
#include "support/window_driver.h"

namespace puntigato::test {

/// The window under test. All that the monkey knows of how it is put together is in this class.
class Subject {
public:
    /// What lies over the page.
    enum class Cover { None, Dialog, FileDialog, Menu, List };

    /// It goes back to the room that it was in, as the program does when it starts.
    Subject(const Sandbox& home, const Random& random, Pace pace);

    const WindowDriver& driver() const { return m_driver; }
    MainWindow& window() { return m_driver.window; }
    const MainWindow& window() const { return m_driver.window; }
    Page& page() const { return window().router().page(); }
    /// The popup, dialog or window that has the user's attention.
    QWidget& top() const;
    static Cover cover();
    /// Null on a page that has none.
    BoardView* board() const;
    /// Whether a teacher's pause has put the menus out of reach.
    bool isLocked() const;
    /// As from its menu, so nothing happens while the window is locked.
    void trigger(const QString& action) const;

    /// Whether the page is one to which opening a room leads.
    bool isOnRoom() const;
    bool isInRoom() const { return m_driver.shows("link"); }
    bool warnsOfGifts() const { return m_driver.settings.get(prefs::warnings); }

    /// That of the page, even while it is covered; null on a page of another kind.
    GamePtr game() const;
    /// Null unless the page is an analysis or its editor.
    AnalysisPtr analysis() const;
    /// All that are open, on show or not.
    QList<GamePtr> games() const { return m_driver.services.games.games(); }
    /// Null unless the page is that of a room's game.
    const net::Mirror* mirror() const { return game() ? mirrorOf(*game()) : nullptr; }
    static const net::Mirror* mirrorOf(GameSession& game);
    void play(const Setup& setup) { m_driver.window.play(setup); }
    void waitForDisk() { m_driver.services.saved.waitForDisk(); }

private:
    WindowDriver m_driver;
};

/// For the trail: "a file dialog", for example.
QString nameOf(Subject::Cover cover);

} // namespace puntigato::test
