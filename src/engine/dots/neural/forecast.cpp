#include "engine/dots/neural/forecast.h"

namespace puntigato::dots {

ValueForecast ValueForecast::certain(int value) {
    ValueForecast forecast{.parity = value & 1};
    forecast.probabilities[forecast.placeOf(value)] = 1;
    return forecast;
}

ValueForecast ValueForecast::beforeGift(Gift gift) const {
    ValueForecast move{.parity = (parity + gift.boxes) & 1};
    for (int place = 0; place < rowWidth; ++place)
        move.probabilities[move.placeOf(gift.value(valueAt(place)))] += probabilities[place];
    return move;
}

} // namespace puntigato::dots
