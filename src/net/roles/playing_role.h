#pragma once

#include "net/guest/mirror.h"
#include "net/roles/room_role.h"
#include "session/open_games.h"

namespace puntigato::net {

/// The base of the roles in which this computer plays or watches a game in a room. The game has a session of
/// its own, which closes when the role ends or this computer no longer has a table.
class PlayingRole : public RoomRole {
    Q_OBJECT

public:
    Guest& guest() const { return *m_guest; }
    Mirror& mirror() { return m_mirror; }
    const Mirror& mirror() const { return m_mirror; }
    const GamePtr& game() const { return m_game; }
    /// Whether this computer's table has a game that has not ended, and this computer is still in the room.
    bool hasUnfinishedGame() const;

    /// Loads the game at this computer's table, if there is one, into the session, and emits
    /// `gameReadyToShow`.
    void showGame();

    bool isConnected() const override { return m_guest->state() == Guest::State::Connected; }
    QString summary() const override;
    QString holdUpMessage() const override;

signals:
    /// Emitted when a game has been loaded into the session that `game` returns. The window should show it.
    void gameReadyToShow();

protected:
    PlayingRole(std::shared_ptr<Guest> guest, OpenGames& games, Mirror::IdentifyPlayer identify);

    /// Called when the host has sent another game, or has given this computer other seats in the game.
    virtual void handleGameAssigned();
    bool hasGameUnderWay() const { return hasUnfinishedGame() && !m_mirror.game()->isUntouched(); }

private:
    std::shared_ptr<Guest> m_guest;
    GamePtr m_game;
    Mirror m_mirror;
};

} // namespace puntigato::net
