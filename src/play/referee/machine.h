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
    /// Call this when a person at this computer is to move. If the opponent's level is `Master`, the machine
    /// thinks ahead until `cancel`. It does so only once for each position.
    void ponder(const Referee& referee);

private:
    Random& m_random;
    QTimer m_delay;
    PositionPtr m_pondered; ///< The last position that `ponder` was started for.
    Engine m_engine;        ///< Used only by the jobs of `m_worker`.
    Worker m_worker;
};

} // namespace puntigato
