#include "engine/dots/casual_players.h"

#include "engine/core/best_of.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

constexpr int percentNoticed = 45;
constexpr int percentNoticedBesideOwnBox = 75;

bool touchesBoxWith(const DotsPosition& position, Move line, int sides) {
    return std::ranges::any_of(position.lattice().boxesBeside(line),
                               [&](Box box) { return box != outside && position.sidesDrawn(box) == sides; });
}

bool closesBox(const DotsPosition& position, Move line) {
    return touchesBoxWith(position, line, 3);
}

bool drawsThirdSide(const DotsPosition& position, Move line) {
    return touchesBoxWith(position, line, 2);
}

/// The captures, or else the safe lines, or else all.
std::vector<Move> obviousLines(const DotsPosition& position) {
    return bestOf(position.legalMoves(), [&](Move line) {
        if (closesBox(position, line))
            return 1;
        return drawsThirdSide(position, line) ? -1 : 0;
    });
}

/// Whether a box that the line touches adjoins one that the mover has won.
bool isBesideOwnBox(const DotsPosition& position, Move line) {
    const Lattice& lattice = position.lattice();
    for (const Box box : lattice.boxesBeside(line))
        if (box != outside)
            for (const Move side : lattice.sides(box))
                for (const Box neighbour : lattice.boxesBeside(side))
                    if (neighbour != outside && position.boxOwner(neighbour) == position.turn())
                        return true;
    return false;
}

/// How many boxes the next player can take in a row after this line, which must close none.
int boxesGivenAway(const DotsPosition& position, Move first) {
    const Lattice& lattice = position.lattice();
    std::vector<bool> added(lattice.lineCount());
    const auto isFree = [&](Move line) { return !position.lineOwner(line) && !added[line]; };
    int taken = 0;
    for (std::vector<Move> pending{first}; !pending.empty();) {
        const Move line = pending.back();
        pending.pop_back();
        if (!isFree(line))
            continue;
        added[line] = true;
        for (const Box box : lattice.boxesBeside(line)) {
            if (box == outside)
                continue;
            const auto sides = lattice.sides(box);
            const auto missing = std::ranges::count_if(sides, isFree);
            if (missing == 0)
                ++taken;
            else if (missing == 1)
                pending.push_back(*std::ranges::find_if(sides, isFree));
        }
    }
    return taken;
}

} // namespace

Move beginnerMove(const DotsPosition& position, Random& random) {
    // One draw for the whole board: an attentive moment sees every box, a careless one sees none.
    const int carelessness = random.below(100);
    return random.pick(bestOf(position.legalMoves(), [&](Move line) {
        if (!closesBox(position, line))
            return 0;
        const int noticed = isBesideOwnBox(position, line) ? percentNoticedBesideOwnBox : percentNoticed;
        return carelessness < noticed ? 1 : -1;
    }));
}

Move easyMove(const DotsPosition& position, Random& random) {
    return random.pick(obviousLines(position));
}

Move mediumMove(const DotsPosition& position, Random& random) {
    const std::vector<Move> lines = obviousLines(position);
    if (closesBox(position, lines.front()) || !drawsThirdSide(position, lines.front()))
        return random.pick(lines);
    return random.pick(bestOf(lines, [&](Move line) { return -boxesGivenAway(position, line); }));
}

} // namespace puntigato::dots
