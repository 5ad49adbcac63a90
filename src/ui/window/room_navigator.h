#pragma once

#include "model/launch/lobby.h"
#include "ui/preferences.h"
#include "ui/rooms/room_bar.h"
#include "ui/window/class_navigator.h"

#include <QBoxLayout>
#include <QPointer>

namespace puntigato {

class Curtain;
class NetworkPage;
class PollPage;
class RoomPage;
class WallPage;

/// The pages behind "Jugar en red", and the bar over them all. It takes the window wherever the room leads.
class RoomNavigator : public QObject {
    Q_OBJECT

public:
    /// The pages are made children of `window`, which must delete them before this object goes.
    RoomNavigator(QWidget& window, Referee& referee, Autosaver& autosaver, const People& people,
                  const Lobby& lobby, ClassNavigator& classes, const Preferences& preferences,
                  const Actions& actions, const net::Listen& listen);

    /// The bar and the curtain go in that column, over the pages.
    void standOver(QBoxLayout& column, QWidget& pages);
    void noteShown(Page& page);

    /// The room, or else the page that leads into one.
    void open();
    /// The room's game, if there is one.
    void showGame();
    /// For a game that has just been opened. A room's looks the same here, but nobody else is playing it.
    void explainIfCopy();
    /// After a kill.
    void resume();
    /// As the window closes.
    void suspend() { m_rooms.suspend(); }

signals:
    void pageRequested(puntigato::Page* page);
    /// The referee has it already.
    void gameRequested();
    void pausedChanged(bool paused);

private:
    bool isOnGame() const;
    const Match* poll() const;
    void refresh();
    void followGuest();
    void showBar();
    void showCurtain();
    void shareScreen();
    void takeDeal();

    void openNetwork();
    void openRoom();
    void openClassRoom();
    void openPoll();
    void askClass();
    void followPoll();
    void askToLeave();
    void leave();

    QWidget& m_window;
    Referee& m_referee;
    const Autosaver& m_autosaver;
    const People& m_people;
    const Lobby& m_lobby;
    ClassNavigator& m_classes;
    const Preferences& m_preferences;
    const Actions& m_actions;
    net::Rooms m_rooms;
    std::optional<Referee> m_ofPolls;
    QBoxLayout* m_column = nullptr;
    QWidget* m_pages = nullptr;
    Page* m_page = nullptr;
    Page* m_beforePoll = nullptr;
    QTimer m_screenTimer;
    QTimer m_nextGame;
    QPointer<RoomBar> m_bar;
    Curtain* m_curtain = nullptr;
    NetworkPage* m_network = nullptr;
    RoomPage* m_room = nullptr;
    WallPage* m_wall = nullptr;
    PollPage* m_poll = nullptr;
};

} // namespace puntigato
