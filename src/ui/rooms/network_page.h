#pragma once

#include "net/rooms.h"
#include "people/lobby/lobby.h"
#include "school/tournament/proposal.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class NetworkPage;
}

/// "Jugar en red": the page for joining a room or opening a game room. It searches the network for rooms only
/// while it is visible.
class NetworkPage : public Page {
    Q_OBJECT

public:
    NetworkPage(net::Rooms& rooms, const Lobby& lobby, const Preferences& preferences, const Actions& actions,
                QWidget* parent);
    ~NetworkPage() override;

    GuidePlace guidePlace() const override { return GuideSection::NetworkPlay; }

    /// Shows why a room did not let this computer in.
    void showFailure(net::Failure failure);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Fills the list of games and board sizes for a new room.
    void fillBoardChoices();
    /// Fills the choices of how many guests and machines play, and of the machines' level, for the chosen
    /// game.
    void fillSeatChoices();
    void showRooms();
    void updateJoinButton();
    /// Returns the `Player` for the user at this computer, with the name that is typed in the name field.
    /// Throws a Problem if that name is not valid.
    Player localPlayer() const;
    void join();
    void openNewRoom();
    void reopenRoom();

    std::unique_ptr<Ui::NetworkPage> m_ui;
    net::Rooms& m_rooms;
    const People& m_people;
    const Lobby& m_lobby;
    const Preferences& m_preferences;
    std::optional<net::RoomFinder> m_roomFinder;
    QList<net::DiscoveredRoom> m_nearbyRooms;
    QList<GameAndBoard> m_boardChoices;
    /// The title of the room that can be reopened; empty if there is none.
    QString m_previousRoomTitle;
    QString m_prefilledPersonId; ///< The id of the person whose name was last put in the name field.
};

} // namespace puntigato
