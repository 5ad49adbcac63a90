#include "engine/coach/chains.h"

#include "engine/dots/coins.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

using namespace dots;

/// Appends the boxes beyond this line until the run ends, and returns whether it came back round.
bool extend(const Coins& coins, Box start, Move line, Places& boxes) {
    Box box = coins.across(line, start);
    for (; box != start && coins.strings(box) == 2; box = coins.across(line, box)) {
        boxes.push_back(box);
        line = coins.exit(box, line);
    }
    return box == start;
}

std::vector<Run> runsOf(const Coins& coins) {
    std::vector<Run> runs;
    std::vector<bool> seen(coins.lattice().boxCount());
    for (Box start = 0; start < coins.lattice().boxCount(); ++start) {
        if (seen[start] || coins.strings(start) != 2)
            continue;
        Run run{{start}};
        run.isLoop = extend(coins, start, coins.exit(start), run.boxes);
        if (!run.isLoop) {
            std::ranges::reverse(run.boxes);
            extend(coins, start, coins.exit(start, coins.exit(start)), run.boxes);
        }
        for (const Box box : run.boxes)
            seen[box] = true;
        runs.push_back(std::move(run));
    }
    return runs;
}

// Whoever keeps control plays the last turn. The turns that are left number the free lines, less the open
// boxes, plus one for each long chain and two for each loop.
Count countOf(const Survey& survey, const Coins& coins, const Offer& offer, Seat mover) {
    using enum Count::State;
    int turns = 0;
    bool hasJoints = false;
    for (Move line = 0; line < coins.lattice().lineCount(); ++line)
        turns += coins.isFree(line) ? 1 : 0;
    for (Box box = 0; box < coins.lattice().boxCount(); ++box) {
        turns -= coins.strings(box) > 0 ? 1 : 0;
        hasJoints = hasJoints || coins.strings(box) > 2;
    }
    const Seat wantsEven = turns % 2 == 1 ? mover : 1 - mover;
    const Seat favoured = survey.longChains() % 2 == 0 ? wantsEven : 1 - wantsEven;
    if (!hasJoints && std::ranges::none_of(survey.runs, &Run::isLong))
        return {Moot, favoured, wantsEven};
    if (offer.choice)
        return {InHand, mover, wantsEven};
    if (survey.safeLines.empty() && std::ranges::all_of(survey.runs, &Run::isLong))
        return {Settled, 1 - mover, wantsEven};
    return {hasJoints ? Open : Settled, favoured, wantsEven};
}

} // namespace

int Survey::longChains() const {
    return static_cast<int>(std::ranges::count_if(runs, &Run::isLong)) - loops();
}

int Survey::loops() const {
    return static_cast<int>(std::ranges::count_if(runs, &Run::isLoop));
}

Survey surveyOf(const DotsPosition& position) {
    Coins coins(position);
    const Offer offer = takeOffer(coins);
    Survey survey{{}, runsOf(coins), {}, {}};
    for (Box box = 0; box < position.lattice().boxCount(); ++box)
        if (!position.boxOwner(box) && coins.strings(box) == 0)
            survey.offered.push_back(box);
    for (const Move line : position.legalMoves())
        if (coins.isFree(line) && std::ranges::all_of(position.lattice().boxesBeside(line),
                                                      [&](Box box) { return coins.strings(box) > 2; }))
            survey.safeLines.push_back(line);
    if (position.seatCount() == 2)
        survey.count = countOf(survey, coins, offer, position.turn());
    return survey;
}

} // namespace puntigato::coach
