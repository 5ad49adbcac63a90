#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/dots/chains.h"
#include "play/worker.h"

namespace puntigato {

/// Finds out in the background who has control, where the chains alone do not show it. It asks the coach of
/// the hints, so that both say the same.
class Counter : public QObject {
    Q_OBJECT

public:
    /// The survey of this position, with the controller once that is proved. The first call begins the
    /// search.
    coach::Survey completed(coach::Survey survey, const PositionPtr& position);
    /// Stops, and lets go of the coach.
    void rest();

signals:
    void proved();

private:
    coach::CoachPtr m_coach;
    PositionPtr m_position;
    std::optional<coach::Count> m_count;
    Worker m_worker;
};

} // namespace puntigato
