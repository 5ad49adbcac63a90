#include "engine/coach/core/adviser.h"

namespace puntigato::coach {

std::optional<Margin> Adviser::margin(const Position& position, SearchLimits& limits) const {
    const auto gain = value(position, limits);
    return gain ? std::optional(Margin::exactly(position.moversLead() + *gain)) : std::nullopt;
}

// It asks whether the mover wins or whether they lose, and the other question only if the answer is no.
std::optional<Margin> Adviser::result(const Position& position, int guess, SearchLimits& limits) const {
    const int first = guess > 0 ? 1 : -1;
    for (const int sign : {first, -first}) {
        const auto isReached = reaches(position, (sign > 0 ? 1 : 0) - position.moversLead(), limits);
        if (!isReached)
            return std::nullopt;
        if (*isReached == (sign > 0))
            return Margin::ofSign(sign);
    }
    return Margin::exactly(0);
}

} // namespace puntigato::coach
