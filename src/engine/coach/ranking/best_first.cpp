#include "engine/coach/ranking/best_first.h"

#include <algorithm>
#include <limits>

namespace puntigato::coach {
namespace {

/// The classes into which moves are sorted, from the worst to the best. A "number" is a proved or estimated
/// lead.
enum class Tier { LossWithNoNumber, Unknown, WithNumber, Win };

Tier tierOf(const Outlook& outlook) {
    if (outlook.chance() == 1.0)
        return Tier::Win;
    if (outlook.lead())
        return Tier::WithNumber;
    return outlook.margin ? Tier::LossWithNoNumber : Tier::Unknown;
}

/// Makes the estimated leads consistent. No move's estimate may exceed `best`, the position's margin, or the
/// lead of a move that has a better chance.
void capEstimates(std::vector<RankedMove>& moves, std::optional<Margin> best) {
    std::ranges::stable_sort(moves, std::greater(), [](const RankedMove& each) {
        return std::pair(each.outlook.chance(), each.outlook.lead());
    });
    int highest = best && best->exact ? *best->exact : std::numeric_limits<int>::max();
    const double likeliest = best && best->sign == 0 ? 0.5 : 1;
    for (RankedMove& ranked : moves) {
        if (auto& estimate = ranked.outlook.estimate)
            estimate = {std::min(estimate->lead, highest), std::min(estimate->chance, likeliest)};
        if (const auto lead = ranked.outlook.lead(); lead && ranked.outlook.chance() > 0.0)
            highest = std::min(*lead, highest);
    }
}

} // namespace

void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> rootSearchMove,
                  std::optional<Margin> best) {
    capEstimates(moves, best);
    std::ranges::stable_sort(moves, std::greater(), [&](const RankedMove& each) {
        const Outlook& outlook = each.outlook;
        return std::tuple(tierOf(outlook), outlook.lead(), outlook.isExact(), outlook.chance(),
                          outlook.hasControl == true, outlook.hasControl != false,
                          each.move == rootSearchMove);
    });
    const auto choice = std::ranges::find(moves, rootSearchMove, &RankedMove::move);
    if (choice != moves.end() && tierOf(choice->outlook) == Tier::Unknown && !best &&
        moves.front().outlook.chance().value_or(1) < 0.5)
        std::rotate(moves.begin(), choice, choice + 1);
}

} // namespace puntigato::coach
