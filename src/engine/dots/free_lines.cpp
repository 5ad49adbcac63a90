#include "engine/dots/free_lines.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// What is left when every box on offer has been taken.
FreeLines afterTakingAll(FreeLines lines) {
    for (Box first = 0; first < lines.lattice().boxCount(); ++first) {
        for (Box box = first; lines.freeSides(box) == 1;) {
            const Move line = lines.findFreeSide(box);
            lines.draw(line);
            box = lines.boxAcross(line, box);
        }
    }
    return lines;
}

/// The boxes that must be left for last so that they can be handed back. Unused elements of `boxes` are
/// `outside`.
struct HandBack {
    Offer::HandBackChoice choice;
    std::array<Box, 4> boxes;
};

/// Finds boxes that the mover could hand back, or returns nothing if there are none. `remaining` is the board
/// after every box on offer has been taken.
///
/// A group of boxes on offer is joined to the rest of the board by one free line at most. The two boxes that
/// lead up to such a line can be handed back. If there is no such pair, any four boxes in a row can be.
std::optional<HandBack> findHandBack(const FreeLines& lines, const FreeLines& remaining) {
    const auto isTaken = [&](Box box) { return remaining.freeSides(box) == 0; };
    std::optional<HandBack> fourBoxHandBack;
    for (Move line = 0; line < lines.lattice().lineCount(); ++line) {
        auto [near, far] = lines.lattice().boxesBeside(line);
        if (!isTaken(near))
            std::swap(near, far);
        if (!lines.isFree(line) || !isTaken(near) || lines.freeSides(near) < 2)
            continue;
        const Move takingLine = lines.findFreeSide(near, line);
        const Box first = lines.boxAcross(takingLine, near);
        if (!isTaken(far))
            return HandBack{{takingLine, line, 2}, {first, near, outside, outside}};
        if (lines.freeSides(far) >= 2)
            fourBoxHandBack =
                HandBack{{takingLine, line, 4},
                         {first, near, far, lines.boxAcross(lines.findFreeSide(far, line), far)}};
    }
    return fourBoxHandBack;
}

} // namespace

FreeLines::FreeLines(const DotsPosition& position)
    : m_lattice(position.lattice()), m_free(m_lattice.lineCount()), m_freeSides(m_lattice.boxCount()) {
    for (Move line = 0; line < m_lattice.lineCount(); ++line)
        m_free[line] = !position.lineOwner(line);
    for (Box box = 0; box < m_lattice.boxCount(); ++box)
        m_freeSides[box] = 4 - position.sidesDrawn(box);
}

Box FreeLines::boxAcross(Move line, Box from) const {
    const auto [one, other] = m_lattice.boxesBeside(line);
    return one == from ? other : one;
}

Move FreeLines::findFreeSide(Box box, Move entry) const {
    for (const Move side : m_lattice.sides(box))
        if (m_free[side] && side != entry)
            return side;
    return offBoard;
}

void FreeLines::draw(Move line) {
    m_free[line] = false;
    for (const Box box : m_lattice.boxesBeside(line))
        if (box != outside)
            --m_freeSides[box];
}

Offer takeOffer(FreeLines& lines) {
    const FreeLines remaining = afterTakingAll(lines);
    const auto handBack = findHandBack(lines, remaining);
    Offer offer;
    if (handBack)
        offer.choice = handBack->choice;
    for (Box box = 0; box < lines.lattice().boxCount(); ++box) {
        if (lines.freeSides(box) == 0 || remaining.freeSides(box) > 0 ||
            (handBack && std::ranges::count(handBack->boxes, box) > 0))
            continue;
        ++offer.sureBoxes;
        if (lines.freeSides(box) == 1)
            offer.sureCapture = lines.findFreeSide(box);
    }
    lines = remaining;
    return offer;
}

} // namespace puntigato::dots
