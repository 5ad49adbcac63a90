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

/// The same board for all mirror images and rotations of `lines`. They would otherwise get different
/// estimates, since the order of the chains can change the tree's choices.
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
    FreeLines image(DotsPosition(upright(lattice.size()), 2, 0));
    for (const Move line : *std::ranges::min_element(images))
        image.draw(line);
    return image;
}

/// Runs the tree search for a fixed number of visits. Its nodes are charged to `limits` afterwards.
Forecast searchedForecast(const Graph& graph, int lead, TranspositionTables& tables, SearchLimits& limits) {
    Tree tree(networkFor(graph), {weights::tree::exploration, weights::tree::halfUtilityMargin});
    SearchLimits endless({}, nullptr);
    Solver solver(graph, tables, endless);
    tree.expandRoot(solver, lead);
    for (int visit = 0; visit < visits; ++visit)
        tree.visit(solver, lead, endless);
    limits.within({}, [&] { limits.tick(static_cast<int>(endless.nodes())); });
    return tree.forecast(graph);
}

/// Raises the odds of `chance` to `power`. A power above 1 moves the chance away from a half.
double withBoldness(double chance, double power) {
    const double odds = std::pow(chance, power);
    return std::clamp(odds / (odds + std::pow(std::max(0.0, 1 - chance), power)), leastChance,
                      1 - leastChance);
}

int medianOf(const Forecast& forecast, auto function) {
    std::vector<std::pair<int, float>> shares(rowWidth);
    for (int place = 0; place < rowWidth; ++place)
        shares[place] = {function(forecast.valueAt(place)), forecast.shares[place]};
    std::ranges::sort(shares);
    float below = 0;
    return std::ranges::find_if(shares, [&](auto share) { return (below += share.second) >= 0.5F; })->first;
}

} // namespace

bool isWorthEstimating(const Graph& rest) {
    const auto* const horizon = std::ranges::lower_bound(horizons, rest.boxes(), {}, &Horizon::boxes);
    return horizon != horizons.end() && rest.turns() <= horizon->turns && !rest.chains().empty() &&
           !hasBook(rest.lattice().size());
}

Estimate estimateOf(int lead, const Offer& offer, const FreeLines& lines, std::optional<bool> losesRest,
                    TranspositionTables& tables, SearchLimits& limits) {
    const Graph rest(canonicalImageOf(lines));
    // What a tree finds out about control depends on what the tables already hold, and would not be
    // repeatable. So where control is decisive, the network's prediction is used with no search.
    const Forecast forecast =
        losesRest ? networkFor(rest).predict(rest, {!*losesRest}).forecast
                  : searchedForecast(rest, offer.choice ? offer.choice->boxes : lead + offer.sureBoxes,
                                     tables, limits);
    const auto finalLead = [&](int value) { return lead + offer.value(value); };
    const double chance =
        forecast.expected([&](int value) { return (std::clamp(finalLead(value), -1, 1) + 1) / 2.0; });
    const int median = medianOf(forecast, finalLead);
    if (!losesRest)
        return {median, withBoldness(chance, boldnessOfCloseGame)};
    const double trust = 1 - doubtPerTurn * std::max(0, rest.turns() - turnsToBeTrusted);
    return {static_cast<int>(std::lround(trust * median)), withBoldness(chance, boldnessWithControl)};
}

} // namespace puntigato::coach
