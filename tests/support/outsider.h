#pragma once

#include "play/referee/referee.h"

namespace puntigato::test {

/// Holds a seat as someone on another computer would: it is asked, and the test answers for it.
struct Outsider final : Occupant {
    void ask(Referee& referee) override { question = referee.turn(); }
    void cancel() override { question.reset(); }

    std::optional<Turn> question;
};

} // namespace puntigato::test
