#include "engine/dots/coins.h"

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

/// For a box with one string left: the choice, if taking it would give up the chance to decline.
std::optional<Offer::Choice> choiceAt(const Coins& coins, const Coins& left, Box box) {
    const Move take = coins.exit(box);
    const Box second = coins.across(take, box);
    if (coins.strings(second) != 2)
        return std::nullopt;
    const Move decline = coins.exit(second, take);
    const Box third = coins.across(decline, second);
    if (coins.strings(third) > 2 && left.strings(third) > 0) // A joint that will fall anchors nothing.
        return Offer::Choice{take, decline, 2};
    if (coins.strings(third) == 2 && coins.strings(coins.across(coins.exit(third, decline), third)) == 1)
        return Offer::Choice{take, decline, 4};
    return std::nullopt;
}

/// A capture that still leaves the cheapest way to decline, if there is one. Otherwise `last` is set
/// to the only choice that is left.
std::optional<Move> sureCapture(const Coins& coins, const Coins& left, std::optional<Offer::Choice>& last) {
    last.reset();
    std::optional<Move> spare;
    for (Box box = 0; box < coins.lattice().boxCount(); ++box) {
        if (coins.strings(box) != 1)
            continue;
        auto choice = choiceAt(coins, left, box);
        if (!choice)
            return coins.exit(box);
        if (!last || choice->boxes < last->boxes)
            std::swap(last, choice);
        if (choice && last && choice->decline != last->decline) // Both ends of four boxes are one choice.
            spare = choice->take;
    }
    return spare;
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

int Coins::cut(Move line) {
    m_free[line] = false;
    int captured = 0;
    for (const Box box : m_lattice.boxesBeside(line))
        if (box != outside && --m_strings[box] == 0)
            ++captured;
    return captured;
}

Offer takeOffer(Coins& coins) {
    const Coins left = afterTakingAll(coins);
    Offer offer;
    while (const auto capture = sureCapture(coins, left, offer.choice)) {
        offer.sureCapture = offer.sureCapture.value_or(*capture);
        offer.sureBoxes += coins.cut(*capture);
    }
    coins = left;
    return offer;
}

} // namespace puntigato::dots
