#pragma once

#include "engine/coach/coach.h"
#include "model/worker.h"

namespace puntigato {

/// A hint in two steps: first the idea, then the move.
class Hinter : public QObject {
    Q_OBJECT

public:
    /// How much has been asked for. The hint itself may still be on its way.
    enum class Step { Nothing, Idea, Move };

    Step step() const { return m_step; }
    const std::optional<coach::Hint>& hint() const { return m_hint; }

    /// Takes the next step. The game must not be over, and `drop` must follow any change of position.
    void ask(const coach::CoachPtr& coach, const PositionPtr& position);
    void drop();

signals:
    void changed();

private:
    Step m_step = Step::Nothing;
    std::optional<coach::Hint> m_hint;
    Worker m_worker; ///< Its own, so that a hint never waits behind a move or a review.
};

} // namespace puntigato
