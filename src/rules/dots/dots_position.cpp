#include "rules/dots/dots_position.h"

#include "rules/dots/notation.h"

#include <algorithm>
#include <numeric>

namespace puntigato {

DotsPosition::DotsPosition(BoardSize size, int seats, Seat turn)
    : m_lattice(size),
      m_lines(m_lattice.lineCount(), nobody),
      m_boxes(m_lattice.boxCount(), nobody),
      m_scores(seats),
      m_turn(turn) {}

int DotsPosition::sidesDrawn(dots::Box box) const {
    return static_cast<int>(
        std::ranges::count_if(m_lattice.sides(box), [&](Move side) { return m_lines[side] != nobody; }));
}

int DotsPosition::openBoxes() const {
    return m_lattice.boxCount() - std::accumulate(m_scores.begin(), m_scores.end(), 0);
}

std::vector<Move> DotsPosition::legalMoves() const {
    std::vector<Move> moves;
    for (Move line = 0; line < m_lattice.lineCount(); ++line)
        if (m_lines[line] == nobody)
            moves.push_back(line);
    return moves;
}

std::optional<Refusal> DotsPosition::refusal(Move move) const {
    using enum Refusal::Cause;
    if (isOver())
        return Refusal{GameOver};
    if (move < 0 || move >= m_lattice.lineCount())
        return Refusal{LineOffBoard};
    if (m_lines[move] != nobody)
        return Refusal{LineDrawn, move};
    return std::nullopt;
}

PositionPtr DotsPosition::after(Move move) const {
    auto next = std::make_shared<DotsPosition>(*this);
    next->m_lines[move] = static_cast<Owner>(m_turn);
    for (const dots::Box box : m_lattice.boxesBeside(move)) {
        if (box != dots::outside && next->sidesDrawn(box) == 4) {
            next->m_boxes[box] = static_cast<Owner>(m_turn);
            ++next->m_scores[m_turn];
        }
    }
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

} // namespace puntigato
