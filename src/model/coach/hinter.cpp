#include "model/coach/hinter.h"

namespace puntigato {

void Hinter::ask(const coach::CoachPtr& coach, const PositionPtr& position) {
    if (m_step == Step::Nothing) {
        m_worker.start([=, this](const Worker::Errand& errand) {
            errand.deliver([this, hint = coach->hint(*position, errand.budget(coach::Coach::hintTime))] {
                m_hint = hint;
                emit changed();
            });
        });
    }
    m_step = m_hint ? Step::Move : Step::Idea; // An impatient second click must not skip the idea.
    emit changed();
}

void Hinter::drop() {
    m_worker.cancel();
    m_hint.reset();
    if (std::exchange(m_step, Step::Nothing) != Step::Nothing)
        emit changed();
}

} // namespace puntigato
