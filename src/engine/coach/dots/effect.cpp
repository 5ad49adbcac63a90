#include "engine/coach/dots/effect.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

bool holdsAnyOf(const Run& run, const auto& boxes) {
    return std::ranges::find_first_of(run.boxes, boxes) != run.boxes.end();
}

/// The chains and loops that hold any of `boxes`. Chains of one box are left out, since a learner does not
/// see them as chains.
std::vector<Run> chainsAmong(const DotsPosition& board, const auto& boxes) {
    std::vector<Run> runs = surveyOf(board).runs;
    std::erase_if(runs, [&](const Run& run) { return run.boxes.size() < 2 || !holdsAnyOf(run, boxes); });
    return runs;
}

} // namespace

Effect effectOf(const DotsPosition& board, Move line) {
    using enum Effect::Kind;
    if (closesBox(board, line)) {
        const Places boxes = haulOf(board).boxes;
        return {Takes, boxes, shapeOf(board, boxes)};
    }
    if (const Places boxes = haulAfter(board, line).boxes; !boxes.empty())
        return {Gives, boxes, shapeOf(board, boxes)};

    const std::vector<Run> made =
        chainsAmong(board.after(line)->as<DotsPosition>(), board.lattice().boxesBeside(line));
    if (made.empty())
        return {};
    Places boxes = made.front().boxes;
    if (made.size() > 1) {
        std::ranges::copy(made.back().boxes, std::back_inserter(boxes));
        return {Separates, boxes};
    }
    if (made.front().isLoop)
        return {Forms, boxes, Shape::Loop};
    return {chainsAmong(board, boxes).size() == 2 ? Joins : Forms, boxes, Shape::Chain};
}

} // namespace puntigato::coach
