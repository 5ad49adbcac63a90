#pragma once

#include "engine/coach/core/advice.h"
#include "engine/dots/free_lines.h"

/// What can be seen on a board of Puntito without searching. It holds for any number of seats.
namespace puntigato::coach {

/// The boxes that can be taken in one turn.
struct Haul {
    Places boxes;
    dots::Offer offer;

    int size() const { return static_cast<int>(boxes.size()); }
    /// How many of the boxes may be handed back to keep control: 2, 4 or 0.
    int declinable() const { return offer.choice ? offer.choice->boxes : 0; }
};

/// What the mover can take.
Haul haulOf(const DotsPosition& position);
/// What can be taken once the line is drawn.
Haul haulAfter(const DotsPosition& position, Move line);
Shape shapeOf(const DotsPosition& position, const Places& boxes);

bool closesBox(const DotsPosition& position, Move line);
/// Whether the line hands back: only the last two or four boxes are on offer, and it leaves them so that the
/// opponent cannot hand them back in turn.
bool handsBack(const DotsPosition& position, Move line);

/// The board after the mover has taken the boxes that should be taken whether or not the last ones are handed
/// back.
DotsPosition afterSureCaptures(DotsPosition board);

/// A line, and how many boxes it gives away.
struct Option {
    Move line;
    int gift;
};

/// One line for each distinct choice that might be best, the simplest first. With boxes on offer there is a
/// capture, followed by the line that hands back if only the last two or four are left. Otherwise there are
/// the safe lines, and then a line for each chain or loop, from the smallest gift to the largest.
std::vector<Option> optionsOf(const DotsPosition& position);

std::vector<Move> linesOf(const std::vector<Option>& options);

/// The slip of a line that leaves boxes on offer, or gives away more than the first of `optionsOf` would.
/// Empty for any other line, and for one that hands back.
std::optional<Slip> needlessGift(const DotsPosition& position, Move line);

} // namespace puntigato::coach
