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

/// Turns or mirrors the board into a standard orientation, which is the same for all its mirror images and
/// rotations. This makes them all get the same estimate. Otherwise their chains would be listed in different
/// orders, and the order can change the tree search's choices.
FreeLines inStandardOrientation(const FreeLines& lines) {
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
ValueForecast forecastByTreeSearch(const Graph& graph, int lead, TranspositionTables& tables,
                                   SearchLimits& limits) {
    MonteCarloTree tree(networkFor(graph), {weights::tree::exploration, weights::tree::marginOfHalfUtility});
    SearchLimits endless({}, nullptr);
    Solver solver(graph, tables, endless);
    tree.expandRoot(solver, lead);
    for (int visit = 0; visit < treeVisitsPerEstimate; ++visit)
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
        std::ranges::lower_bound(estimateTurnLimits, rest.boxes(), {}, &EstimateTurnLimit::maxOpenBoxes);
    return range != estimateTurnLimits.end() && rest.turns() <= range->maxTurnsLeft &&
           !rest.chains().empty() && !hasBook(rest.lattice().size());
}

Estimate estimateOf(int lead, const Offer& offer, const FreeLines& lines,
                    std::optional<bool> moverLosesControlOfRest, TranspositionTables& tables,
                    SearchLimits& limits) {
    const Graph rest(inStandardOrientation(lines));
    // Where control decides the game, use the network's prediction with no tree search. A tree search would
    // not be repeatable there, because what it learns about control depends on what earlier searches left in
    // the transposition tables.
    const ValueForecast forecast =
        moverLosesControlOfRest
            ? networkFor(rest).predict(rest, {!*moverLosesControlOfRest}).forecast
            : forecastByTreeSearch(rest, offer.choice ? offer.choice->boxes : lead + offer.sureBoxes, tables,
                                   limits);
    const auto finalLead = [&](int value) { return lead + offer.value(value); };
    const double chance =
        forecast.expected([&](int value) { return (std::clamp(finalLead(value), -1, 1) + 1) / 2.0; });
    const int median = medianOf(forecast, finalLead);
    if (!moverLosesControlOfRest)
        return {median, withOddsRaisedTo(chance, oddsExponentInCloseGame)};
    const double trust = 1 - leadShrinkPerTurn * std::max(0, rest.turns() - maxTurnsForFullLead);
    return {static_cast<int>(std::lround(trust * median)), withOddsRaisedTo(chance, oddsExponentWithControl)};
}

} // namespace puntigato::coach
