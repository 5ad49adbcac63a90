#include "engine/coach/dots/chains.h"

#include "engine/dots/free_lines.h"

#include <algorithm>
#include <set>

namespace puntigato::coach {
namespace {

using namespace dots;

/// Follows a chain from `start` across `line`, and appends each box with two free sides to `boxes`. Returns
/// whether the walk came back to `start`, which means that the boxes form a loop.
bool followChain(const FreeLines& lines, Box start, Move line, Places& boxes) {
    Box box = lines.boxAcross(line, start);
    for (; box != start && lines.freeSides(box) == 2; box = lines.boxAcross(line, box)) {
        boxes.push_back(box);
        line = lines.findFreeSide(box, line);
    }
    return box == start;
}

std::vector<ChainOrLoop> chainsAndLoopsOf(const FreeLines& lines) {
    std::vector<ChainOrLoop> runs;
    std::vector<bool> seen(lines.lattice().boxCount());
    for (Box start = 0; start < lines.lattice().boxCount(); ++start) {
        if (seen[start] || lines.freeSides(start) != 2)
            continue;
        ChainOrLoop run{{start}};
        run.isLoop = followChain(lines, start, lines.findFreeSide(start), run.boxes);
        if (!run.isLoop) {
            std::ranges::reverse(run.boxes);
            followChain(lines, start, lines.findFreeSide(start, lines.findFreeSide(start)), run.boxes);
        }
        for (const Box box : run.boxes)
            seen[box] = true;
        runs.push_back(std::move(run));
    }
    return runs;
}

bool runsFromEdgeToEdge(const FreeLines& lines, const ChainOrLoop& run) {
    return std::ranges::all_of(run.boxes, [&](Box box) {
        return std::ranges::all_of(lines.lattice().sides(box), [&](Move side) {
            const Box next = lines.boxAcross(side, box);
            return !lines.isFree(side) || next == outside || lines.freeSides(next) == 2;
        });
    });
}

// The player who keeps control plays the last turn, so control depends on whether the number of turns left is
// odd or even. That number is the free lines minus the open boxes, plus one for each long chain and two for
// each loop.
LongChainCount applyLongChainRuleTo(const ChainSurvey& survey, const FreeLines& lines, const Offer& offer,
                                    Seat mover) {
    using enum LongChainCount::State;
    LongChainCount count{Open, mover};
    int turns = 0;
    for (Move line = 0; line < lines.lattice().lineCount(); ++line)
        turns += lines.isFree(line) ? 1 : 0;
    int openBoxes = 0;
    for (Box box = 0; box < lines.lattice().boxCount(); ++box) {
        openBoxes += lines.freeSides(box) > 0 ? 1 : 0;
        if (lines.freeSides(box) > 2)
            count.jointBoxes.push_back(box);
    }
    for (const ChainOrLoop& run : survey.runs)
        count.fixedLongChains += run.isLong() && !run.isLoop && runsFromEdgeToEdge(lines, run) ? 1 : 0;
    count.seatWantingEven = (turns - openBoxes) % 2 == 1 ? mover : 1 - mover;
    const auto decided = [&](LongChainCount::State state, std::optional<Seat> controller) {
        return LongChainCount{state, count.seatWantingEven, controller, count.fixedLongChains,
                              count.jointBoxes};
    };
    if (openBoxes < 3 || (count.jointBoxes.empty() && !survey.hasLongChainOrLoop()))
        return decided(Irrelevant, std::nullopt);
    if (offer.choice)
        return decided(MoversChoice, mover);
    if (survey.safeLines.empty() && std::ranges::all_of(survey.runs, &ChainOrLoop::isLong))
        return decided(Settled, 1 - mover);
    if (count.jointBoxes.empty())
        return decided(Settled,
                       count.fixedLongChains % 2 == 0 ? count.seatWantingEven : 1 - count.seatWantingEven);
    return decided(Open, std::nullopt);
}

} // namespace

int ChainSurvey::longChains() const {
    return static_cast<int>(std::ranges::count_if(runs, &ChainOrLoop::isLong)) - loops();
}

bool ChainSurvey::hasLongChainOrLoop() const {
    return std::ranges::any_of(runs, &ChainOrLoop::isLong);
}

int ChainSurvey::loops() const {
    return static_cast<int>(std::ranges::count_if(runs, &ChainOrLoop::isLoop));
}

std::vector<ChainOrLoop> chainsAndLoopsAmong(const DotsPosition& position, const Places& boxes) {
    // A box is named here by its index in `boxes`. Two boxes are linked if the line between them is free.
    const int count = static_cast<int>(boxes.size());
    std::vector<int> indexOfBox(position.lattice().boxCount(), -1);
    for (int index = 0; index < count; ++index)
        indexOfBox[boxes[index]] = index;
    std::vector<std::vector<int>> links(count);
    for (int index = 0; index < count; ++index)
        for (const Move side : position.lattice().sides(boxes[index]))
            for (const Box other : position.lattice().boxesBeside(side))
                if (other != outside && other != boxes[index] && indexOfBox[other] >= 0 &&
                    !position.lineOwner(side))
                    links[index].push_back(indexOfBox[other]);

    // A run starts at the unused box with the fewest links, and then with the most sides drawn.
    const auto rankAsStart = [&](int index) {
        return std::tuple(links[index].size(), -position.sidesDrawn(boxes[index]), index);
    };
    std::set<decltype(rankAsStart(0))> unused;
    for (int index = 0; index < count; ++index)
        unused.insert(rankAsStart(index));
    std::vector<ChainOrLoop> runs;
    while (!unused.empty()) {
        ChainOrLoop& run = runs.emplace_back();
        const int first = std::get<2>(*unused.begin());
        for (int index = first;; index = std::ranges::min(links[index])) {
            run.boxes.push_back(boxes[index]);
            unused.erase(rankAsStart(index));
            for (const int other : links[index]) {
                unused.erase(rankAsStart(other));
                std::erase(links[other], index);
                unused.insert(rankAsStart(other));
            }
            if (links[index].empty()) {
                run.isLoop = run.isLong() && std::ranges::count(links[first], index) > 0;
                break;
            }
        }
    }
    return runs;
}

ChainSurvey chainSurveyOf(const DotsPosition& position) {
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    ChainSurvey survey{{}, chainsAndLoopsOf(lines), {}, {}};
    for (Box box = 0; box < position.lattice().boxCount(); ++box)
        if (!position.boxOwner(box) && lines.freeSides(box) == 0)
            survey.offered.push_back(box);
    for (Move line = 0; line < position.lattice().lineCount(); ++line)
        if (lines.isFree(line) && std::ranges::all_of(position.lattice().boxesBeside(line),
                                                      [&](Box box) { return lines.freeSides(box) > 2; }))
            survey.safeLines.push_back(line);
    if (position.seatCount() == 2)
        survey.count = applyLongChainRuleTo(survey, lines, offer, position.turn());
    return survey;
}

} // namespace puntigato::coach
