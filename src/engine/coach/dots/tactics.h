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
    /// How many of them may be handed back to keep control: 2, 4 or none.
    int declinable() const { return offer.choice ? offer.choice->boxes : 0; }
};

/// What the mover can take.
Haul haulOf(const DotsPosition& position);
/// What can be taken once the line is drawn.
Haul haulAfter(const DotsPosition& position, Move line);
Shape shapeOf(const DotsPosition& position, const Places& boxes);

bool closesBox(const DotsPosition& position, Move line);
/// Whether the line leaves just the last two or four boxes on offer, so that they must be taken.
bool handsBack(const DotsPosition& position, Move line);

/// Where the mover has taken every box that is right whatever comes next.
DotsPosition afterSureCaptures(DotsPosition board);

/// A line, and how many boxes it gives away.
struct Option {
    Move line;
    int gift;
};

/// One line for each different thing that the mover can do and that might be best, the plainest
/// first: with boxes on offer, a capture; otherwise the safe lines, and then ever larger gifts.
std::vector<Option> optionsOf(const DotsPosition& position);

std::vector<Move> linesOf(const std::vector<Option>& options);

/// If the line gives the next player boxes that the plainest move would not.
std::optional<Slip> needlessGift(const DotsPosition& position, Move line);

} // namespace puntigato::coach
