#pragma once

#include "rules/dots/dots_position.h"

#include <cstdlib>

namespace puntigato::dots {

/// A board reduced to what matters for the rest of the game: which lines are free. It does not know who drew
/// a line or won a box, or whether anyone has forfeited.
class FreeLines {
public:
    explicit FreeLines(const DotsPosition& position);

    const Lattice& lattice() const { return m_lattice; }
    bool isFree(Move line) const { return m_free[line]; }
    /// How many sides of the box are not drawn. `outside` can never be captured, so it always counts as
    /// having four.
    int freeSides(Box box) const { return box == outside ? 4 : m_freeSides[box]; }
    /// The box on the other side of the line from the box `from`.
    Box boxAcross(Move line, Box from) const;
    /// A free side of the box other than `entry`, or `offBoard` if there is none.
    Move findFreeSide(Box box, Move entry = offBoard) const;

    void draw(Move line);

private:
    Lattice m_lattice;
    std::vector<bool> m_free;
    std::vector<int> m_freeSides;
};

/// The boxes that the mover can take in this turn. Best play is always one of two options. The mover can take
/// all the boxes, and must then draw one more line. Or the mover can take all but the last two or four and
/// hand those back, so that the opponent must draw that line instead.
struct Offer {
    /// The boxes that the mover may either take or hand back: the last two of a chain, or the last four of a
    /// loop.
    struct HandBackChoice {
        Move takingLine;   ///< The first line to draw in order to take these boxes.
        Move handBackLine; ///< The line to draw in order to leave these boxes to the opponent.
        int boxes;
    };

    /// A line that takes a box, and is right whether or not the mover later hands boxes back.
    std::optional<Move> sureCapture;
    /// How many boxes the mover takes, whether or not the last ones are handed back.
    int sureBoxes = 0;
    std::optional<HandBackChoice> choice;

    /// The value of the position for the mover. `rest` is the value of the board without the boxes on offer,
    /// for whoever must move on it.
    int value(int rest) const { return sureBoxes + (choice ? std::abs(choice->boxes + rest) : rest); }
    bool isEmpty() const { return !sureCapture && !choice; }
};

/// Removes from `lines` every box that the mover can take, and returns a description of those boxes.
Offer takeOffer(FreeLines& lines);

} // namespace puntigato::dots
