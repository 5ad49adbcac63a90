#pragma once

#include "play/referee/referee.h"

namespace puntigato::test {

/// Occupies a seat as a player on another computer would. It only notes the turn that the referee asks about,
/// and the test then plays the move.
struct Outsider final : Occupant {
    void requestMove(Referee& referee) override { question = referee.turn(); }
    void cancel() override { question.reset(); }

    std::optional<SeatAndPly> question;
};

} // namespace puntigato::test
