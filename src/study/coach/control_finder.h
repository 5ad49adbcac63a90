#pragma once

#include "engine/coach/coach.h"
#include "engine/coach/dots/chains.h"
#include "play/worker.h"

namespace puntigato {

/// Finds out in the background who has control of a Puntito game, where the chains alone do not show it. It
/// uses the same coach as the hints, so that the two agree.
class ControlFinder : public QObject {
    Q_OBJECT

public:
    /// Returns `survey`, which must describe `position`, with the player who has control filled in if the
    /// search has proved who that is. The first call for a position starts the search.
    coach::ChainSurvey withController(coach::ChainSurvey survey, const PositionPtr& position);
    /// Stops, and releases the shared coach so that its memory can be freed.
    void close();

signals:
    /// Emitted when the search has ended. `withController` may then know who has control.
    void searchFinished();

private:
    coach::CoachPtr m_coach;
    PositionPtr m_position;
    std::optional<coach::LongChainCount> m_count;
    Worker m_worker;
};

} // namespace puntigato
