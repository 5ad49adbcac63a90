#pragma once

#include "engine/coach/core/advice.h"
#include "engine/dots/free_lines.h"

/// What can be seen on a board of Puntito without searching. It holds for any number of seats.
namespace puntigato::coach {

/// The boxes that can be taken in one turn.
struct OfferedBoxes {
    Places boxes;
    dots::Offer offer;

    int size() const { return static_cast<int>(boxes.size()); }
    /// How many of the boxes may be handed back to keep control: 2, 4 or 0.
    int handBackCount() const { return offer.choice ? offer.choice->boxes : 0; }
};

/// The boxes that the mover can take in this turn.
OfferedBoxes offeredBoxesOf(const DotsPosition& position);
/// The boxes that are on offer once the line is drawn.
OfferedBoxes offeredBoxesAfter(const DotsPosition& position, Move line);
BoxesShape shapeOf(const DotsPosition& position, const Places& boxes);

bool closesBox(const DotsPosition& position, Move line);
/// Whether drawing the line hands boxes back. That needs two things. Before the line, only the last two boxes
/// of a chain, or the last four of a loop, are on offer. After the line, the opponent can take those boxes
/// but cannot hand them back.
bool handsBack(const DotsPosition& position, Move line);

/// The board after the mover has taken every box on offer, except the last two or four if those could be
/// handed back.
DotsPosition afterSureCaptures(DotsPosition board);

/// A line, and how many boxes it gives away.
struct CandidateLine {
    Move line;
    int gift;
};

/// The lines worth considering: one for each distinct choice that might be best, the simplest first.
///
/// With boxes on offer, the first line is a capture. If only the last two or four boxes are left, the second
/// line hands them back.
///
/// With no boxes on offer, the safe lines come first. Then comes one line for each chain or loop, from the
/// smallest gift to the largest.
std::vector<CandidateLine> candidateLinesOf(const DotsPosition& position);

std::vector<Move> linesOf(const std::vector<CandidateLine>& options);

/// The slip of a line that plainly wastes boxes: it leaves boxes on offer untaken, or gives away more boxes
/// than necessary. Empty for any other line, and for a line that hands back.
std::optional<Slip> obviousSlipOf(const DotsPosition& position, Move line);

} // namespace puntigato::coach
