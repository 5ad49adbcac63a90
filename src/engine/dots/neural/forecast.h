#pragma once

#include "engine/dots/graph.h"
#include "engine/dots/neural/rows.h"

namespace puntigato::dots {

/// How likely each value of a position is. Values go in steps of two, since they are odd or even as the open
/// boxes are, and the first and the last stand for all beyond them.
struct Forecast {
    Row shares{};
    int parity = 0;

    static Forecast certain(int value);

    int valueAt(int place) const { return 2 * place - rowWidth + parity; }
    int placeOf(int value) const { return std::clamp((value + rowWidth) >> 1, 0, rowWidth - 1); }

    /// Of `function(value)`.
    template <typename Function>
    float expected(Function function) const {
        float sum = 0;
        for (int place = 0; place < rowWidth; ++place)
            sum += shares[place] * static_cast<float>(function(valueAt(place)));
        return sum;
    }

    float mean() const { return expected(std::identity()); }

    /// That of the move which made this gift and left this position.
    Forecast before(Gift gift) const;
};

} // namespace puntigato::dots
