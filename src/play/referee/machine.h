#pragma once

#include "engine/engine.h"
#include "play/referee/occupant.h"
#include "play/worker.h"

#include <QTimer>

namespace puntigato {

/// The computer player. It plays any seat at that player's level, thinks on a background thread, and delays
/// its moves so that a person can follow them (see `MachinePace`).
class Machine final : public Occupant {
public:
    /// How long the machine ponders (searches ahead, on one thread) while a person is choosing a move.
    /// Pondering longer would gain little and would drain a battery.
    static constexpr std::chrono::milliseconds ponderTime{2000};

    /// Each search uses a copy of `random`, and `random` itself is updated only when the move is played. A
    /// cancelled search therefore cannot change the course of a game with a fixed seed.
    explicit Machine(Random& random);

    void requestMove(Referee& referee) override;
    void cancel() override;
    /// Searches ahead while the machine's opponent, a person at this computer, is choosing a move. The search
    /// stops after `ponderTime`, or at `cancel`. Does nothing unless the game has two seats and the machine's
    /// level is `Master`, or if the previous search ahead was for the same position.
    void ponder(const Referee& referee);

private:
    Random& m_random;
    QTimer m_moveDelayTimer;
    PositionPtr m_lastPonderedPosition;
    Engine m_engine; ///< Used only by the jobs of `m_worker`.
    Worker m_worker;
};

} // namespace puntigato
