#pragma once

#include <limits>
#include <vector>

namespace puntigato {

/// Returns the options for which `rating(option)` is highest, in their original order. All the tied options
/// are returned, so that a machine player can vary its play by picking one at random.
template <typename Option, typename Rating>
std::vector<Option> bestOf(const std::vector<Option>& options, Rating rating) {
    std::vector<Option> best;
    int highest = std::numeric_limits<int>::min();
    for (const Option& option : options) {
        const int value = rating(option);
        if (value > highest) {
            highest = value;
            best.clear();
        }
        if (value == highest)
            best.push_back(option);
    }
    return best;
}

} // namespace puntigato
