#pragma once

#include "cli/games/terminal_session.h"
#include "net/guest/mirror.h"

namespace puntigato {

/// A game on the console that a room decides. The room is served during every wait, also for the keyboard,
/// and what happens to the link is told on standard error. A terminal turns down every offer.
class RoomSession final : public TerminalSession {
public:
    /// Thrown out of any wait once the guest is out of the room.
    struct Out : std::exception {};

    RoomSession(Console& theConsole, Referee& theReferee, net::Guest& guest, net::Mirror& mirror);
    ~RoomSession() override;

    /// Serves the room meanwhile.
    void waitUntil(const std::function<bool()>& holds);
    /// The machine then makes this computer's moves. `levelIn` throws a Problem for a game that lacks the
    /// level.
    void playBy(std::function<Level(Game)> levelIn, Random random);
    /// Waits for the game, and plays it to its end.
    void play();

    bool submit(const QString& text) override;
    Ply awaitMove() override;

protected:
    QString readAnswer(const QString& prompt) override;

private:
    /// Thrown when the game has changed by something else than a move, and so is to be shown afresh.
    struct Changed : std::exception {};
    struct OwnMachine {
        std::function<Level(Game)> levelIn;
        Random random;
    };

    void showGame();
    bool isBehind() const;
    void step();
    void think(OwnMachine& machine);
    void tellNews();

    net::Guest& m_guest;
    net::Mirror& m_mirror;
    std::optional<OwnMachine> m_machine;
    PersonElsewhere m_notAsked;
    QString m_told;
    bool m_isReading = false;
    Engine m_engine;
    Worker m_worker;
};

} // namespace puntigato
