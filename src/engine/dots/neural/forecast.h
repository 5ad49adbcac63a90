#pragma once

#include "engine/dots/graph.h"
#include "engine/dots/neural/rows.h"

namespace puntigato::dots {

/// A probability distribution over the values of a position. A value has the same parity as the number of
/// open boxes, so the values go in steps of two. The first and the last place also stand for all the values
/// beyond them.
struct Forecast {
    Row shares{};   ///< The probability of the value at each place.
    int parity = 0; ///< 1 if the values are odd, and 0 if they are even.

    static Forecast certain(int value);

    int valueAt(int place) const { return 2 * place - rowWidth + parity; }
    int placeOf(int value) const { return std::clamp((value + rowWidth) >> 1, 0, rowWidth - 1); }

    /// The expected value of `function(value)`.
    template <typename Function>
    float expected(Function function) const {
        float sum = 0;
        for (int place = 0; place < rowWidth; ++place)
            sum += shares[place] * static_cast<float>(function(valueAt(place)));
        return sum;
    }

    float mean() const { return expected(std::identity()); }

    /// The forecast for the player who made this gift, given that this forecast is for the position that
    /// remained.
    Forecast before(Gift gift) const;
};

} // namespace puntigato::dots
