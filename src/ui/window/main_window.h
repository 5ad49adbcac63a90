#pragma once

#include "ui/commands/file_commands.h"
#include "ui/commands/share_commands.h"
#include "ui/sound/speaker.h"
#include "ui/widgets/back_button_watch.h"
#include "ui/widgets/double_click_guard.h"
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
class GuideDialog;
class SheetsDialog;
enum class Guide;

/// The menus and the frame around the pages. It hands each command to the router, the current page or one of
/// the groups of commands.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Both must outlive the window.
    MainWindow(Services& services, Speaker& speaker, Pace usualPace = Pace::natural());
    ~MainWindow() override;

    Router& router() { return m_router; }
    const Router& router() const { return m_router; }
    /// Starts a game without remembering its set-up.
    void play(const Setup& setup) { m_router.open(GameRoute{m_services.games.start(setup)}); }
    /// The room that a window was in when it was killed, if any.
    void resumeRoom() { m_rooms.resume(); }
    bool open(const QString& path) { return m_files.open(path); }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectMenus();
    void connectSharing();
    void adopt(Page& page);
    void showState();
    void applyPreferences();
    void choosePerson();
    SheetsDialog* openSheets();
    GuideDialog* openGuide(Guide guide);

    bool m_isBuilt = false; ///< First, since the window gets events while its other members are being made.
    Services& m_services;
    Speaker& m_speaker;
    Preferences m_preferences;
    std::unique_ptr<Ui::MainWindow> m_ui;
    QWidget& m_dialogParent; ///< The dialogs that are its children have text as large as the pages'.
    Menus m_menus;
    Actions m_actions;
    Placement m_placement;
    Magnifier m_magnifier;
    DoubleClickGuard m_doubleClicks;
    WheelGuard m_wheel;
    BackButtonWatch m_backButton{*this};
    TeacherGate m_gate;
    RouteGuard m_guard;
    Router m_router;
    ClassCommands m_class;
    FileCommands m_files;
    RoomCommands m_rooms;
    ShareCommands m_share;
    RoomOverlay m_overlay;
};

} // namespace puntigato
