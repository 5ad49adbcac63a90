#pragma once

#include "engine/dots/graph.h"
#include "engine/dots/neural/rows.h"

namespace puntigato::dots {

/// A forecast gives the probability of each possible value of a position. A value has the same parity as the
/// number of open boxes, so the values go in steps of two. A "place" is an index in `probabilities`. The
/// first place also stands for all lower values, and the last place for all higher ones.
struct ValueForecast {
    Row probabilities{}; ///< For each place, the probability of the value `valueAt(place)`.
    int parity = 0;      ///< 1 if the values are odd, and 0 if they are even.

    /// The forecast of a position whose value is known: that value has probability 1.
    static ValueForecast certain(int value);

    int valueAt(int place) const { return 2 * place - rowWidth + parity; }
    int placeOf(int value) const { return std::clamp((value + rowWidth) >> 1, 0, rowWidth - 1); }

    /// The expected value of `function(value)`.
    template <typename Function>
    float expected(Function function) const {
        float sum = 0;
        for (int place = 0; place < rowWidth; ++place)
            sum += probabilities[place] * static_cast<float>(function(valueAt(place)));
        return sum;
    }

    float mean() const { return expected(std::identity()); }

    /// Returns the forecast for one move earlier, for the player who opened a chain and so gave away `gift`.
    /// This forecast must be that of the position without the opened chain.
    ValueForecast beforeGift(Gift gift) const;
};

} // namespace puntigato::dots
