#pragma once

#include "cli/games/terminal_session.h"
#include "net/guest/mirror.h"

namespace puntigato {

/// Plays a network room's game in the terminal. Network events are handled during every wait, even a wait for
/// the keyboard, and changes in the connection are reported on standard error. If another player asks for an
/// undo or a rematch, the request is declined.
class RoomSession final : public TerminalSession {
public:
    /// Thrown from any wait once the guest is no longer in the room.
    struct OutOfRoom : std::exception {};

    RoomSession(Console& theConsole, Referee& theReferee, net::Guest& guest, net::Mirror& mirror);
    ~RoomSession() override;

    /// Processes events, including the room's messages, until `condition` returns true.
    void waitUntil(const std::function<bool()>& condition);
    /// Has the machine make this computer's moves. `chooseLevel` returns the level to play at, and throws a
    /// Problem for a game that lacks that level.
    void useMachine(std::function<Level(Game)> chooseLevel, Random random);
    /// Waits for the game, and plays it to its end.
    void play();

    bool submit(const QString& text) override;
    Ply awaitMove() override;

protected:
    QString readAnswer(const QString& prompt) override;

private:
    /// Thrown when the game has changed other than by a move, so that `play` shows it again from the start.
    struct GameChanged : std::exception {};
    struct LocalMachine {
        std::function<Level(Game)> chooseLevel;
        Random random;
    };

    void showGame();
    /// Whether the host has sent a game, or a change to the game, that has not been applied to the local
    /// referee yet.
    bool hasUnappliedChange() const;
    /// Applies the host's next move to the referee. Throws GameChanged if the next change is not a move.
    void applyNextMove();
    /// Has the machine choose a move, and proposes the move to the host.
    void proposeMachineMove(LocalMachine& machine);
    void reportConnection();

    net::Guest& m_guest;
    net::Mirror& m_mirror;
    std::optional<LocalMachine> m_machine;
    /// An occupant that does nothing. It is put in this computer's seats while `m_machine` plays them, so
    /// that the user is not asked for a move.
    PersonElsewhere m_placeholder;
    QString m_lastConnectionMessage;
    bool m_isReading = false; ///< Whether `m_worker` is waiting for the keyboard.
    Engine m_engine;
    Worker m_worker;
};

} // namespace puntigato
