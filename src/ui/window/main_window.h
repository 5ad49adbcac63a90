#pragma once

#include "ui/commands/file_commands.h"
#include "ui/commands/share_commands.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/back_button_watch.h"
#include "ui/widgets/double_click_guard.h"
#include "ui/widgets/hidden_focus_guard.h"
#include "ui/widgets/wheel_guard.h"
#include "ui/window/magnifier.h"
#include "ui/window/menus.h"
#include "ui/window/placement.h"
#include "ui/window/room_overlay.h"

#include <QMainWindow>

#include <memory>

namespace puntigato {

namespace Ui {
class MainWindow;
}
class SheetsDialog;

/// The program's window, with its menus and the frame around the pages. It passes each command to the router,
/// to the current page, or to an object such as `FileCommands` or `RoomCommands`.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// The services and the speaker must outlive the window.
    MainWindow(Services& services, Speaker& speaker, MachinePace normalPace = MachinePace::natural());
    ~MainWindow() override;

    Router& router() { return m_router; }
    const Router& router() const { return m_router; }
    /// Starts a game, without saving its set-up as the default for later games.
    void play(const Setup& setup) { m_router.open(GameRoute{m_services.games.start(setup)}); }
    /// Goes back to the room that the window was in when the program was killed, if there was such a room.
    void resumeRoom() { m_roomCommands.resumeRoom(); }
    bool open(const QString& path) { return m_fileCommands.open(path); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// The warnings that can stop the window from closing, in the order in which they are given.
    enum class ClosingWarning { None, UnsavedGames, UnsentResults, PupilsInRoom };

    void connectMenus();
    void connectExportActions();
    /// Scales a newly made page to the window, guards its buttons against double clicks, and connects its
    /// requests for sounds to the speaker.
    void setUpNewPage(Page& page);
    /// Updates the title, the menus and the notice bar for the current page and the state of the class.
    void refresh();
    void applyPreferences();
    /// Returns whether the window may close. If not, it opens a warning that says why.
    bool mayClose();
    void choosePerson();
    SheetsDialog* openSheets();
    /// Opens the help beside the window, in place of any help that is already open.
    void openGuide(const GuidePlace& place);

    /// This member comes first, because `event` reads it while the other members are being constructed.
    bool m_isConstructed = false;
    Services& m_services;
    Speaker& m_speaker;
    Preferences m_preferences;
    std::unique_ptr<Ui::MainWindow> m_ui;
    /// The widget that holds the pages. Dialogs use it as their parent, so that they inherit the pages'
    /// enlarged font.
    QWidget& m_dialogParent;
    Menus m_menus;
    Actions m_actions;
    WindowGeometrySaver m_geometrySaver;
    Magnifier m_magnifier;
    DoubleClickGuard m_doubleClickGuard;
    WheelGuard m_wheelGuard;
    HiddenFocusGuard m_hiddenFocusGuard;
    BackButtonWatch m_backButtonWatch{*this};
    TeacherGate m_teacherGate;
    RouteGuard m_routeGuard;
    Router m_router;
    ClassCommands m_classCommands;
    FileCommands m_fileCommands;
    RoomCommands m_roomCommands;
    ShareCommands m_shareCommands;
    RoomOverlay m_roomOverlay;
    ClosingWarning m_lastDismissedWarning = ClosingWarning::None;
};

} // namespace puntigato
