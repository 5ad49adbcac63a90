#include "engine/dots/neural/forecast.h"

namespace puntigato::dots {

Forecast Forecast::certain(int value) {
    Forecast forecast{.parity = value & 1};
    forecast.shares[forecast.placeOf(value)] = 1;
    return forecast;
}

Forecast Forecast::before(Gift gift) const {
    Forecast move{.parity = (parity + gift.boxes) & 1};
    for (int place = 0; place < rowWidth; ++place)
        move.shares[move.placeOf(gift.value(valueAt(place)))] += shares[place];
    return move;
}

} // namespace puntigato::dots
