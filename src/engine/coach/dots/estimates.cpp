#include "engine/coach/dots/estimates.h"

#include "engine/coach/core/tuning.h"
#include "engine/dots/book/book.h"
#include "engine/dots/master/tree.h"
#include "engine/dots/neural/trained.h"
#include "engine/dots/weights.h"
#include "rules/dots/symmetry.h"

#include <cmath>

namespace puntigato::coach {
namespace {

using namespace dots;
using namespace tuning::estimates;

/// Turns or mirrors the board into a standard orientation, which all its mirror images and rotations share.
/// They would otherwise get different estimates, since the order of the chains can change the tree search's
/// choices.
FreeLines canonicalImageOf(const FreeLines& lines) {
    const Lattice& lattice = lines.lattice();
    std::vector<std::vector<Move>> images;
    for (const Symmetry symmetry : Symmetry::allToUpright(lattice.size())) {
        std::vector<Move>& drawn = images.emplace_back();
        for (Move line = 0; line < lattice.lineCount(); ++line)
            if (!lines.isFree(line))
                drawn.push_back(symmetry.imageOf(line, lattice));
        std::ranges::sort(drawn);
    }
    FreeLines image(DotsPosition(uprightSize(lattice.size()), 2, 0));
    for (const Move line : *std::ranges::min_element(images))
        image.draw(line);
    return image;
}

/// Runs the tree search for a fixed number of visits. Its nodes are charged to `limits` afterwards.
ValueForecast searchedForecast(const Graph& graph, int lead, TranspositionTables& tables,
                               SearchLimits& limits) {
    MonteCarloTree tree(networkFor(graph), {weights::tree::exploration, weights::tree::halfUtilityMargin});
    SearchLimits endless({}, nullptr);
    Solver solver(graph, tables, endless);
    tree.expandRoot(solver, lead);
    for (int visit = 0; visit < treeVisits; ++visit)
        tree.visit(solver, lead, endless);
    limits.runWithin({}, [&] { limits.tick(static_cast<int>(endless.nodes())); });
    return tree.forecast(graph);
}

/// Raises the odds of `chance` to `power`. A power above 1 moves the chance away from a half.
double withOddsRaisedTo(double chance, double power) {
    const double odds = std::pow(chance, power);
    return std::clamp(odds / (odds + std::pow(std::max(0.0, 1 - chance), power)), minChance, 1 - minChance);
}

/// The median of `function(value)` over a forecast, which gives the probability of each value of a position.
int medianOf(const ValueForecast& forecast, auto function) {
    std::vector<std::pair<int, float>> probabilities(rowWidth);
    for (int place = 0; place < rowWidth; ++place)
        probabilities[place] = {function(forecast.valueAt(place)), forecast.probabilities[place]};
    std::ranges::sort(probabilities);
    float below = 0;
    return std::ranges::find_if(probabilities, [&](auto share) { return (below += share.second) >= 0.5F; })
        ->first;
}

} // namespace

bool isWorthEstimating(const Graph& rest) {
    const auto* const range =
        std::ranges::lower_bound(estimableRanges, rest.boxes(), {}, &EstimableRange::boxes);
    return range != estimableRanges.end() && rest.turns() <= range->turns && !rest.chains().empty() &&
           !hasBook(rest.lattice().size());
}

Estimate estimateOf(int lead, const Offer& offer, const FreeLines& lines, std::optional<bool> losesRest,
                    TranspositionTables& tables, SearchLimits& limits) {
    const Graph rest(canonicalImageOf(lines));
    // What the tree search finds out about control depends on what the transposition tables already hold, so
    // its result would not be repeatable. Where control decides the game, use the network's prediction with
    // no search instead.
    const ValueForecast forecast =
        losesRest ? networkFor(rest).predict(rest, {!*losesRest}).forecast
                  : searchedForecast(rest, offer.choice ? offer.choice->boxes : lead + offer.sureBoxes,
                                     tables, limits);
    const auto finalLead = [&](int value) { return lead + offer.value(value); };
    const double chance =
        forecast.expected([&](int value) { return (std::clamp(finalLead(value), -1, 1) + 1) / 2.0; });
    const int median = medianOf(forecast, finalLead);
    if (!losesRest)
        return {median, withOddsRaisedTo(chance, oddsExponentInCloseGame)};
    const double trust = 1 - leadShrinkPerTurn * std::max(0, rest.turns() - maxTurnsForFullLead);
    return {static_cast<int>(std::lround(trust * median)), withOddsRaisedTo(chance, oddsExponentWithControl)};
}

} // namespace puntigato::coach
