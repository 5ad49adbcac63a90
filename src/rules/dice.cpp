#include "rules/dice.h"

namespace puntigato {

std::vector<Roll> rollForStart(Random& random) {
    std::vector<Roll> rolls;
    while (rolls.empty() || rolls.back().isTie())
        rolls.push_back({{1 + random.below(Roll::faces), 1 + random.below(Roll::faces)}});
    return rolls;
}

} // namespace puntigato
