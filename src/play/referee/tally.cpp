#include "play/referee/tally.h"

#include <algorithm>

namespace puntigato {

int SeriesTally::wins(Seat seat) const {
    return static_cast<int>(std::ranges::count(outcomes, Outcome{{seat}}));
}

int SeriesTally::draws() const {
    return static_cast<int>(std::ranges::count_if(outcomes, &Outcome::isDraw));
}

void SeriesTally::swapSeats() {
    for (Outcome& outcome : outcomes)
        if (!outcome.isDraw())
            outcome.leaders.front() = 1 - outcome.leaders.front();
}

std::optional<Setup> SeriesTally::harderSetupAfterWins(const Setup& setup) const {
    constexpr int winsInARowNeeded = 3;
    if (outcomes.size() < winsInARowNeeded)
        return std::nullopt;
    const Outcome& last = outcomes.back();
    if (last.isDraw() || setup.players[last.leaders.front()].isMachine() ||
        std::count(outcomes.end() - winsInARowNeeded, outcomes.end(), last) < winsInARowNeeded)
        return std::nullopt;
    Setup harder = setup;
    for (Player& player : harder.players)
        if (player.level)
            player.level = levelAbove(setup.game, *player.level).value_or(*player.level);
    return harder == setup ? std::nullopt : std::optional(withDefaultNames(harder));
}

} // namespace puntigato
