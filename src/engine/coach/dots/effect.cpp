#include "engine/coach/dots/effect.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

bool holdsAnyOf(const ChainOrLoop& run, const auto& boxes) {
    return std::ranges::find_first_of(run.boxes, boxes) != run.boxes.end();
}

/// The chains and loops that hold any of `boxes`. Chains of one box are left out, since a learner does not
/// see them as chains.
std::vector<ChainOrLoop> chainsHoldingAnyOf(const DotsPosition& board, const auto& boxes) {
    std::vector<ChainOrLoop> runs = chainSurveyOf(board).runs;
    std::erase_if(runs,
                  [&](const ChainOrLoop& run) { return run.boxes.size() < 2 || !holdsAnyOf(run, boxes); });
    return runs;
}

} // namespace

LineEffect effectOf(const DotsPosition& board, Move line) {
    using enum LineEffect::Kind;
    if (closesBox(board, line)) {
        const Places boxes = offeredBoxesOf(board).boxes;
        return {Takes, boxes, shapeOf(board, boxes)};
    }
    if (const Places boxes = offeredBoxesAfter(board, line).boxes; !boxes.empty())
        return {Gives, boxes, shapeOf(board, boxes)};

    const std::vector<ChainOrLoop> made =
        chainsHoldingAnyOf(board.after(line)->as<DotsPosition>(), board.lattice().boxesBeside(line));
    if (made.empty())
        return {};
    Places boxes = made.front().boxes;
    if (made.size() > 1) {
        std::ranges::copy(made.back().boxes, std::back_inserter(boxes));
        return {Separates, boxes};
    }
    if (made.front().isLoop)
        return {Forms, boxes, BoxesShape::Loop};
    return {chainsHoldingAnyOf(board, boxes).size() == 2 ? Joins : Forms, boxes, BoxesShape::Chain};
}

} // namespace puntigato::coach
