#pragma once

#include "engine/engine.h"
#include "play/referee/occupant.h"
#include "play/worker.h"

#include <QTimer>

namespace puntigato {

/// Plays any seat at its player's level, on a thread of its own and at the referee's pace.
class Machine final : public Occupant {
public:
    /// On one thread, for each of a person's moves. More would gain little, and drain a battery.
    static constexpr std::chrono::milliseconds ponderTime{2000};

    /// The draws advance only when a move is played, so a cancelled one cannot change a seeded game.
    explicit Machine(Random& random);

    void ask(Referee& referee) override;
    void cancel() override;
    /// A person here is to move. If their opponent is `master`, it thinks meanwhile, until `cancel`; but only
    /// once for a position.
    void ponder(const Referee& referee);

private:
    Random& m_random;
    QTimer m_delay;
    PositionPtr m_pondered;
    Engine m_engine; ///< Only the worker touches it.
    Worker m_worker;
};

} // namespace puntigato
