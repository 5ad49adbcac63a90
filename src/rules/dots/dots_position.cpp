#include "rules/dots/dots_position.h"

#include "rules/dots/notation.h"

#include <algorithm>

namespace puntigato {
namespace {

PositionForm formOf(BoardSize size, int seats, Seat first) {
    const auto [width, height] = size;
    return {size,
            {{Part::Horizontals, width - 1, height},
             {Part::Verticals, width, height - 1},
             {Part::Boxes, width - 1, height - 1}},
            seats,
            first,
            true};
}

} // namespace

DotsPosition::DotsPosition(BoardSize size, int seats, Seat turn)
    : m_lattice(size),
      m_lines(m_lattice.lineCount(), unowned),
      m_boxes(m_lattice.boxCount(), unowned),
      m_scores(seats),
      m_openBoxes(m_lattice.boxCount()),
      m_turn(turn) {}

PositionReading DotsPosition::fromText(std::string_view text, BoardSize size, int seats, Seat first) {
    const auto reading = formOf(size, seats, first).read(text);
    if (const auto* misprint = std::get_if<Misprint>(&reading))
        return *misprint;
    const auto& [owners, mover] = std::get<Layout>(reading);
    const auto position = std::make_shared<DotsPosition>(size, seats, mover);
    const dots::Lattice& lattice = position->m_lattice;
    for (Move line = 0; line < lattice.lineCount(); ++line)
        position->m_lines[line] = static_cast<Packed>(owners[line].value_or(unowned));
    for (dots::Box box = 0; box < lattice.boxCount(); ++box) {
        const Owner owner = owners[lattice.lineCount() + box];
        if (owner.has_value() != (position->sidesDrawn(box) == 4))
            return Misprint{owner ? Misprint::Cause::OpenBox : Misprint::Cause::ClosedBox, 0,
                            lattice.corner(box).x, lattice.corner(box).y};
        if (owner)
            position->close(box, *owner);
    }
    return position;
}

int DotsPosition::sidesDrawn(dots::Box box) const {
    return static_cast<int>(
        std::ranges::count_if(m_lattice.sides(box), [&](Move side) { return m_lines[side] != unowned; }));
}

std::vector<Move> DotsPosition::legalMoves() const {
    std::vector<Move> moves;
    if (isOver())
        return moves;
    for (Move line = 0; line < m_lattice.lineCount(); ++line)
        if (m_lines[line] == unowned)
            moves.push_back(line);
    return moves;
}

std::optional<Refusal> DotsPosition::refusal(Move move) const {
    using enum Refusal::Cause;
    if (isOver())
        return Refusal{GameOver};
    if (move < 0 || move >= m_lattice.lineCount())
        return Refusal{LineOffBoard};
    if (m_lines[move] != unowned)
        return Refusal{LineDrawn, move};
    return std::nullopt;
}

PositionPtr DotsPosition::after(Move move) const {
    auto next = std::make_shared<DotsPosition>(*this);
    next->m_lines[move] = static_cast<Packed>(m_turn);
    for (const dots::Box box : m_lattice.boxesBeside(move))
        if (box != dots::outside && next->sidesDrawn(box) == 4)
            next->close(box, m_turn);
    if (next->score(m_turn) == score(m_turn))
        next->m_turn = (m_turn + 1) % seatCount();
    return next;
}

Reading DotsPosition::read(std::string_view text) const {
    return dots::readLine(m_lattice, text);
}

std::string DotsPosition::notation(Move move) const {
    return dots::notation(m_lattice.line(move));
}

std::string DotsPosition::text(Seat first) const {
    Layout layout{{}, m_turn};
    std::ranges::transform(m_lines, std::back_inserter(layout.owners), unpacked);
    std::ranges::transform(m_boxes, std::back_inserter(layout.owners), unpacked);
    return formOf(m_lattice.size(), seatCount(), first).write(layout);
}

void DotsPosition::close(dots::Box box, Seat owner) {
    m_boxes[box] = static_cast<Packed>(owner);
    --m_openBoxes;
    if (owner != nobody)
        ++m_scores[owner];
}

} // namespace puntigato
