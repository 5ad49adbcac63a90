#pragma once

#include "rules/core/move.h"
#include "rules/random.h"

#include <array>
#include <vector>

namespace puntigato {

/// One throw of the dice that decide who starts: a die for each of two seats.
struct Roll {
    static constexpr int faces = 6;

    std::array<int, 2> pips;

    bool isTie() const { return pips[0] == pips[1]; }
    /// The seat that threw the higher number. The roll must not be a tie.
    Seat higherSeat() const { return pips[0] > pips[1] ? 0 : 1; }
    bool operator==(const Roll&) const = default;
};

/// Rolls until the dice differ. All rolls but the last are ties.
std::vector<Roll> rollForStart(Random& random);

} // namespace puntigato
