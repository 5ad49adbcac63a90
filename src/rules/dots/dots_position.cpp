#include "rules/dots/dots_position.h"

#include "rules/dots/notation.h"

#include <algorithm>

namespace puntigato {

DotsPosition::DotsPosition(BoardSize size, int seats, Seat turn)
    : m_lattice(size),
      m_lineOwners(m_lattice.lineCount(), unowned),
      m_boxOwners(m_lattice.boxCount(), unowned),
      m_scores(seats),
      m_openBoxCount(m_lattice.boxCount()),
      m_turn(turn) {}

PositionOrTextError DotsPosition::fromText(std::string_view text, BoardSize size, int seats, Seat firstSeat) {
    const auto position = std::make_shared<DotsPosition>(size, seats, firstSeat);
    const auto reading = position->textFormat().read(text, firstSeat);
    if (const auto* textError = std::get_if<PositionTextError>(&reading))
        return *textError;
    const auto& [owners, mover] = std::get<PositionContents>(reading);
    position->m_turn = mover;
    const dots::Lattice& lattice = position->m_lattice;
    for (Move line = 0; line < lattice.lineCount(); ++line)
        position->m_lineOwners[line] = static_cast<PackedOwner>(owners[line].value_or(unowned));
    for (dots::Box box = 0; box < lattice.boxCount(); ++box) {
        const Owner owner = owners[lattice.lineCount() + box];
        if (owner.has_value() != (position->sidesDrawn(box) == 4))
            return PositionTextError{owner ? PositionTextError::Cause::OwnedOpenBox
                                           : PositionTextError::Cause::UnownedClosedBox,
                                     0, lattice.corner(box).x, lattice.corner(box).y};
        if (owner)
            position->closeBox(box, *owner);
    }
    return position;
}

int DotsPosition::sidesDrawn(dots::Box box) const {
    return static_cast<int>(std::ranges::count_if(m_lattice.sides(box),
                                                  [&](Move side) { return m_lineOwners[side] != unowned; }));
}

std::vector<Move> DotsPosition::legalMoves() const {
    std::vector<Move> moves;
    if (isOver())
        return moves;
    for (Move line = 0; line < m_lattice.lineCount(); ++line)
        if (m_lineOwners[line] == unowned)
            moves.push_back(line);
    return moves;
}

std::optional<Refusal> DotsPosition::refusal(Move move) const {
    using enum Refusal::Cause;
    if (isOver())
        return Refusal{GameOver};
    if (move < 0 || move >= m_lattice.lineCount())
        return Refusal{LineOffBoard};
    if (m_lineOwners[move] != unowned)
        return Refusal{LineDrawn, move};
    return std::nullopt;
}

PositionPtr DotsPosition::after(Move move) const {
    auto next = std::make_shared<DotsPosition>(*this);
    next->drawLine(move, m_turn);
    if (next->score(m_turn) == score(m_turn))
        next->m_turn = (m_turn + 1) % seatCount();
    return next;
}

MoveOrRefusal DotsPosition::parseMove(std::string_view text) const {
    return dots::readLine(m_lattice, text);
}

std::string DotsPosition::notation(Move move) const {
    return dots::notation(m_lattice.line(move));
}

PositionTextFormat DotsPosition::textFormat() const {
    const auto [width, height] = m_lattice.size();
    return {m_lattice.size(),
            {{PositionTextPart::Horizontals, width - 1, height},
             {PositionTextPart::Verticals, width, height - 1},
             {PositionTextPart::Boxes, width - 1, height - 1}},
            seatCount(),
            true};
}

PositionContents DotsPosition::contents() const {
    PositionContents contents{{}, m_turn};
    std::ranges::transform(m_lineOwners, std::back_inserter(contents.owners), unpackOwner);
    std::ranges::transform(m_boxOwners, std::back_inserter(contents.owners), unpackOwner);
    return contents;
}

std::string DotsPosition::notationOfSpot(Spot spot) const {
    if (spot < m_lattice.lineCount())
        return notation(spot);
    const auto [x, y] = m_lattice.corner(spot - m_lattice.lineCount());
    return std::to_string(x) + ',' + std::to_string(y);
}

// If asked to make a closed box free again, this function erases one of the box's sides. It prefers a side
// that is not shared with another closed box, since that box would reopen too.
PositionPtr DotsPosition::withOwner(Spot spot, Owner owner) const {
    auto next = std::make_shared<DotsPosition>(*this);
    const dots::Box box = spot - m_lattice.lineCount();
    if (box < 0 && owner) {
        next->drawLine(spot, *owner);
    } else if (box < 0) {
        next->m_lineOwners[spot] = unowned;
        for (const dots::Box beside : m_lattice.boxesBeside(spot))
            next->reopenBox(beside);
    } else if (owner) {
        for (const Move side : m_lattice.sides(box))
            if (!lineOwner(side))
                next->drawLine(side, *owner);
        next->reopenBox(box);
        next->closeBox(box, *owner);
    } else if (boxOwner(box)) {
        const auto closedBeside = [this](Move side) {
            return std::ranges::count_if(m_lattice.boxesBeside(side), [this](dots::Box each) {
                return each != dots::outside && boxOwner(each);
            });
        };
        return withOwner(std::ranges::min(m_lattice.sides(box), {}, closedBeside), std::nullopt);
    }
    return next;
}

PositionPtr DotsPosition::withTurn(Seat seat) const {
    auto next = std::make_shared<DotsPosition>(*this);
    next->m_turn = seat;
    return next;
}

void DotsPosition::drawLine(Move line, Seat owner) {
    m_lineOwners[line] = static_cast<PackedOwner>(owner);
    for (const dots::Box box : m_lattice.boxesBeside(line))
        if (box != dots::outside && !boxOwner(box) && sidesDrawn(box) == 4)
            closeBox(box, owner);
}

void DotsPosition::reopenBox(dots::Box box) {
    const Owner owner = box == dots::outside ? std::nullopt : boxOwner(box);
    if (!owner)
        return;
    m_boxOwners[box] = unowned;
    ++m_openBoxCount;
    if (*owner != nobody)
        --m_scores[*owner];
}

void DotsPosition::closeBox(dots::Box box, Seat owner) {
    m_boxOwners[box] = static_cast<PackedOwner>(owner);
    --m_openBoxCount;
    if (owner != nobody)
        ++m_scores[owner];
}

} // namespace puntigato
