#pragma once

#include <limits>
#include <vector>

namespace puntigato {

/// The options for which `merit(option)` is highest, in their original order. Players pick among them at
/// random, to keep their play varied.
template <typename Option, typename Merit>
std::vector<Option> bestOf(const std::vector<Option>& options, Merit merit) {
    std::vector<Option> best;
    int highest = std::numeric_limits<int>::min();
    for (const Option& option : options) {
        const int value = merit(option);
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
