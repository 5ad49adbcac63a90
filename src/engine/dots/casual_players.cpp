#include "engine/dots/casual_players.h"

#include "engine/core/best_of.h"
#include "engine/dots/graph.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

// How often the `beginner` level notices a box that it can take, in percent.
constexpr int percentOfCapturesNoticed = 45;
constexpr int percentNoticedBesideOwnBox = 75;

bool isAtEdge(const Lattice& lattice, Box box) {
    const auto [x, y] = lattice.corner(box);
    return x == 1 || y == 1 || x == lattice.size().width - 1 || y == lattice.size().height - 1;
}

bool areParallel(const Lattice& lattice, Move one, Move other) {
    return lattice.line(one).direction == lattice.line(other).direction;
}

/// Whether a box beside the line has exactly this many sides drawn, and satisfies `test(box)`.
template <typename Test>
bool touchesBoxWith(const DotsPosition& position, Move line, int sides, Test test) {
    return std::ranges::any_of(position.lattice().boxesBeside(line), [&](Box box) {
        return box != outside && position.sidesDrawn(box) == sides && test(box);
    });
}

/// Whether the mover has won a box that the line touches.
bool bordersOwnBox(const DotsPosition& position, Move line) {
    return touchesBoxWith(position, line, 4,
                          [&](Box box) { return position.boxOwner(box) == position.turn(); });
}

bool adjoinsOwnBox(const DotsPosition& position, Box box) {
    return std::ranges::any_of(position.lattice().sides(box),
                               [&](Move side) { return bordersOwnBox(position, side); });
}

/// Whether the line closes a box that a player with this skill notices.
bool seesCapture(const DotsPosition& position, Move line, CaptureSkill captureSkill) {
    const Lattice& lattice = position.lattice();
    return touchesBoxWith(position, line, 3, [&](Box box) {
        switch (captureSkill) {
        case CaptureSkill::Straight:
            return !adjoinsOwnBox(position, box) || std::ranges::any_of(lattice.sides(box), [&](Move side) {
                return areParallel(lattice, side, line) && bordersOwnBox(position, side);
            });
        case CaptureSkill::AtEdge: return isAtEdge(lattice, box) || adjoinsOwnBox(position, box);
        case CaptureSkill::All: break;
        }
        return true;
    });
}

/// Whether the line is the third side of a box, and a player with this skill notices that.
bool seesThirdSide(const DotsPosition& position, Move line, SafeLineSkill safeLineSkill) {
    const Lattice& lattice = position.lattice();
    return touchesBoxWith(position, line, 2, [&](Box box) {
        switch (safeLineSkill) {
        case SafeLineSkill::AtEdge: return isAtEdge(lattice, box);
        case SafeLineSkill::Angles:
            return std::ranges::any_of(lattice.sides(box), [&](Move side) {
                return position.lineOwner(side) && areParallel(lattice, side, line);
            });
        case SafeLineSkill::All: break;
        }
        return true;
    });
}

/// Whether a player with this skill sees that it could hand back the boxes of `choice`. `rest` is the board
/// after every box on offer has been taken.
bool seesHandBackChoice(const DotsPosition& position, const FreeLines& rest,
                        const Offer::HandBackChoice& choice, HandBackSkill handBackSkill) {
    if (choice.boxes == 2)
        return handBackSkill != HandBackSkill::Nothing;
    if (handBackSkill != HandBackSkill::FourInside)
        return handBackSkill == HandBackSkill::All;
    for (Box box = 0; box < rest.lattice().boxCount(); ++box)
        if (!position.boxOwner(box) && rest.freeSides(box) == 0 && isAtEdge(rest.lattice(), box))
            return false;
    return true;
}

/// How many boxes the opponent can take in a row after the line `first` is drawn. Boxes that this line itself
/// closes are not counted.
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
                taken += line == first ? 0 : 1;
            else if (missing == 1)
                pending.push_back(*std::ranges::find_if(sides, isFree));
        }
    }
    return taken;
}

/// If the player should end this turn by handing boxes back to keep control, returns the next line to draw.
/// Otherwise returns nothing.
std::optional<Move> moveThatKeepsControl(const DotsPosition& position, HandBackSkill handBackSkill) {
    if (handBackSkill == HandBackSkill::Nothing || position.seatCount() > 2)
        return std::nullopt;
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    if (!offer.choice || !seesHandBackChoice(position, lines, *offer.choice, handBackSkill))
        return std::nullopt;
    if (const Graph rest(lines); rest.boxes() == 0 || rest.shortChains() > 0)
        return std::nullopt;
    return offer.sureCapture.value_or(offer.choice->handBackLine);
}

} // namespace

Move beginnerMove(const DotsPosition& position, Random& random) {
    // One random number decides for the whole board whether the player notices every box, only the boxes
    // beside its own, or none.
    const int carelessness = random.below(100);
    return random.pick(bestOf(position.legalMoves(), [&](Move line) {
        if (!seesCapture(position, line, CaptureSkill::All))
            return 0;
        const bool isBesideOwnBox = std::ranges::any_of(position.lattice().boxesBeside(line), [&](Box box) {
            return box != outside && adjoinsOwnBox(position, box);
        });
        return carelessness < (isBesideOwnBox ? percentNoticedBesideOwnBox : percentOfCapturesNoticed) ? 1
                                                                                                       : -1;
    }));
}

Move casualMove(const DotsPosition& position, const Skills& skills, Random& random) {
    if (const auto line = moveThatKeepsControl(position, skills.handBackSkill))
        return *line;
    const auto rating = [&](Move line) {
        if (seesCapture(position, line, skills.captureSkill))
            return 1;
        return seesThirdSide(position, line, skills.safeLineSkill) ? -1 : 0;
    };
    const std::vector<Move> lines = bestOf(position.legalMoves(), rating);
    if (rating(lines.front()) >= 0)
        return random.pick(lines);
    return random.pick(bestOf(lines, [&](Move line) {
        return -std::min(boxesGivenAway(position, line) - 1, skills.maxGiftCounted);
    }));
}

bool playsCasually(const DotsPosition& position, const Skills& skills) {
    FreeLines lines(position);
    const Offer offer = takeOffer(lines);
    if (offer.choice && !seesHandBackChoice(position, lines, *offer.choice, skills.handBackSkill))
        return true;
    const Graph rest(lines);
    return std::ranges::count_if(rest.chains(), [&](ChainId id) { return rest.chain(id).length == 0; }) >
           skills.maxSafeLinesToSearch;
}

} // namespace puntigato::dots
