#pragma once

#include "engine/engine.h"
#include "model/play/occupant.h"
#include "model/worker.h"
#include <QTimer>

namespace puntigato {

/// Plays any seat at its player's level, on a thread of its own and at the referee's pace.
class Machine final : public Occupant {
public:
    /// The draws advance only when a move is played, so a cancelled one cannot change a seeded game.
    explicit Machine(Random& random);

    void ask(Referee& referee) override;
    void cancel() override;

private:
    Random& m_random;
    QTimer m_delay;
    Engine m_engine; ///< Only the worker touches it.
    Worker m_worker;
};

} // namespace puntigato
