#include "engine/coach/core/adviser.h"

namespace puntigato::coach {

std::optional<Margin> Adviser::margin(const Position& position, SearchLimits& limits) const {
    const auto gain = value(position, limits);
    return gain ? std::optional(Margin::exactly(position.moversLead() + *gain)) : std::nullopt;
}

// This takes up to two searches: one asks whether the mover wins, and the other whether the mover loses.
// `expectedSign` chooses which runs first. The second runs only if the answer to the first is no.
std::optional<Margin> Adviser::provedResult(const Position& position, int expectedSign,
                                            SearchLimits& limits) const {
    const int first = expectedSign > 0 ? 1 : -1;
    for (const int sign : {first, -first}) {
        const auto isReached = valueIsAtLeast(position, (sign > 0 ? 1 : 0) - position.moversLead(), limits);
        if (!isReached)
            return std::nullopt;
        if (*isReached == (sign > 0))
            return Margin::ofSign(sign);
    }
    return Margin::exactly(0);
}

} // namespace puntigato::coach
