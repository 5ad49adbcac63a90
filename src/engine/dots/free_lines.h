#pragma once

#include "rules/dots/dots_position.h"

#include <cstdlib>

namespace puntigato::dots {

/// A board with only what matters from here on: which lines are free. Who drew or won what is forgotten,
/// and so is a forfeit.
class FreeLines {
public:
    explicit FreeLines(const DotsPosition& position);

    const Lattice& lattice() const { return m_lattice; }
    bool isFree(Move line) const { return m_free[line]; }
    /// The outside is never captured, so it counts as a box with all four.
    int freeSides(Box box) const { return box == outside ? 4 : m_freeSides[box]; }
    Box across(Move line, Box from) const;
    /// A free side of the box other than `entry`.
    Move exit(Box box, Move entry = offBoard) const;

    void draw(Move line);

private:
    Lattice m_lattice;
    std::vector<bool> m_free;
    std::vector<int> m_freeSides;
};

/// The boxes that the mover can take. Only two ways to deal with them can be best: take them all and
/// move on, or take all but the last few and so make the opponent move on.
struct Offer {
    /// The last two boxes of a chain, or the last four of a loop.
    struct Choice {
        Move take;
        Move decline;
        int boxes;
    };

    std::optional<Move> sureCapture; ///< One that is right in either case.
    int sureBoxes = 0;
    std::optional<Choice> choice;

    /// The position's value, given that of what is left to whoever must move in it.
    int value(int rest) const { return sureBoxes + (choice ? std::abs(choice->boxes + rest) : rest); }
    bool isEmpty() const { return !sureCapture && !choice; }
};

/// Takes all that is on offer, and says what it was.
Offer takeOffer(FreeLines& lines);

} // namespace puntigato::dots
