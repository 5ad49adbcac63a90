#include "engine/dots/coins.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// What is left when every box on offer has been taken.
Coins afterTakingAll(Coins coins) {
    for (Box first = 0; first < coins.lattice().boxCount(); ++first) {
        for (Box box = first; coins.strings(box) == 1;) {
            const Move line = coins.exit(box);
            coins.cut(line);
            box = coins.across(line, box);
        }
    }
    return coins;
}

/// The boxes to be left for last, and the choice that they give.
struct Reserve {
    Offer::Choice choice;
    std::array<Box, 4> boxes;
};

/// The boxes on offer form trees, each tied to the rest of the board by one string at most. The two
/// beside such a string can be handed back; failing that, any four in a row.
std::optional<Reserve> findReserve(const Coins& coins, const Coins& left) {
    const auto falls = [&](Box box) { return left.strings(box) == 0; };
    std::optional<Reserve> four;
    for (Move line = 0; line < coins.lattice().lineCount(); ++line) {
        auto [near, far] = coins.lattice().boxesBeside(line);
        if (!falls(near))
            std::swap(near, far);
        if (!coins.isFree(line) || !falls(near) || coins.strings(near) < 2)
            continue;
        const Move take = coins.exit(near, line);
        const Box first = coins.across(take, near);
        if (!falls(far))
            return Reserve{{take, line, 2}, {first, near, outside, outside}};
        if (coins.strings(far) >= 2)
            four = Reserve{{take, line, 4}, {first, near, far, coins.across(coins.exit(far, line), far)}};
    }
    return four;
}

} // namespace

Coins::Coins(const DotsPosition& position)
    : m_lattice(position.lattice()), m_free(m_lattice.lineCount()), m_strings(m_lattice.boxCount()) {
    for (const Move line : position.legalMoves())
        m_free[line] = true;
    for (Box box = 0; box < m_lattice.boxCount(); ++box)
        m_strings[box] = 4 - position.sidesDrawn(box);
}

Box Coins::across(Move line, Box from) const {
    const auto [one, other] = m_lattice.boxesBeside(line);
    return one == from ? other : one;
}

Move Coins::exit(Box box, Move entry) const {
    for (const Move side : m_lattice.sides(box))
        if (m_free[side] && side != entry)
            return side;
    return offBoard;
}

void Coins::cut(Move line) {
    m_free[line] = false;
    for (const Box box : m_lattice.boxesBeside(line))
        if (box != outside)
            --m_strings[box];
}

Offer takeOffer(Coins& coins) {
    const Coins left = afterTakingAll(coins);
    const auto reserve = findReserve(coins, left);
    Offer offer;
    if (reserve)
        offer.choice = reserve->choice;
    for (Box box = 0; box < coins.lattice().boxCount(); ++box) {
        if (coins.strings(box) == 0 || left.strings(box) > 0 ||
            (reserve && std::ranges::count(reserve->boxes, box) > 0))
            continue;
        ++offer.sureBoxes;
        if (coins.strings(box) == 1)
            offer.sureCapture = coins.exit(box);
    }
    coins = left;
    return offer;
}

} // namespace puntigato::dots
