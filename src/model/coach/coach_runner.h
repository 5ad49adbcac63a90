#pragma once

#include "engine/coach/coach.h"
#include "model/worker.h"

namespace puntigato {

/// Shared, so that a job that is being stopped keeps its coach.
using CoachPtr = std::shared_ptr<const coach::Coach>;

/// Each user of the coach has its own, so a hint or a move never waits behind a review.
using CoachRunner = Worker;

} // namespace puntigato
