#include "engine/coach/ranking/best_first.h"

#include <algorithm>
#include <limits>

namespace puntigato::coach {
namespace {

/// The groups into which moves are sorted, from the worst to the best. `HasLead` is for a move whose final
/// lead is proved or estimated, and which is not a proved win.
enum class MoveTier { LossWithUnknownLead, Unknown, HasLead, ProvedWin };

MoveTier tierOf(const Outlook& outlook) {
    if (outlook.chance() == 1.0)
        return MoveTier::ProvedWin;
    if (outlook.lead())
        return MoveTier::HasLead;
    return outlook.margin ? MoveTier::LossWithUnknownLead : MoveTier::Unknown;
}

/// Lowers the estimated leads of the moves where they contradict other facts. A move's estimated lead may not
/// exceed `positionMargin`. Nor may it exceed the lead of another move that has a better chance of winning.
void capEstimates(std::vector<RankedMove>& moves, std::optional<Margin> positionMargin) {
    std::ranges::stable_sort(moves, std::greater(), [](const RankedMove& each) {
        return std::pair(each.outlook.chance(), each.outlook.lead());
    });
    int highest =
        positionMargin && positionMargin->exact ? *positionMargin->exact : std::numeric_limits<int>::max();
    const double likeliest = positionMargin && positionMargin->sign == 0 ? 0.5 : 1;
    for (RankedMove& ranked : moves) {
        if (auto& estimate = ranked.outlook.estimate)
            estimate = {std::min(estimate->lead, highest), std::min(estimate->chance, likeliest)};
        if (const auto lead = ranked.outlook.lead(); lead && ranked.outlook.chance() > 0.0)
            highest = std::min(*lead, highest);
    }
}

} // namespace

void putBestFirst(std::vector<RankedMove>& moves, std::optional<Move> rootSearchMove,
                  std::optional<Margin> positionMargin) {
    capEstimates(moves, positionMargin);
    std::ranges::stable_sort(moves, std::greater(), [&](const RankedMove& each) {
        const Outlook& outlook = each.outlook;
        return std::tuple(tierOf(outlook), outlook.lead(), outlook.isExact(), outlook.chance(),
                          outlook.hasControl == true, outlook.hasControl != false,
                          each.move == rootSearchMove);
    });
    const auto choice = std::ranges::find(moves, rootSearchMove, &RankedMove::move);
    if (choice != moves.end() && tierOf(choice->outlook) == MoveTier::Unknown && !positionMargin &&
        moves.front().outlook.chance().value_or(1) < 0.5)
        std::rotate(moves.begin(), choice, choice + 1);
}

} // namespace puntigato::coach
