#include "support/enumeration.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace puntigato::test {

Enumeration::Enumeration(const Position& position) : m_lines(position.legalMoves()) {
    if (const auto* board = dynamic_cast<const DotsPosition*>(&position))
        enumerate(board->lattice());
}

int Enumeration::value(const Position& position) const {
    if (!m_values.empty())
        return m_values[setOf(position.legalMoves())];
    int best = position.isOver() ? 0 : -1;
    for (const Move move : position.legalMoves())
        if (best = std::max(best, valueOf(position, move)); best == 1)
            break;
    return best;
}

int Enumeration::valueOf(const Position& position, Move move) const {
    const PositionPtr next = position.after(move);
    const Seat mover = position.turn();
    return next->score(mover) - position.score(mover) + (next->turn() == mover ? 1 : -1) * value(*next);
}

std::vector<Move> Enumeration::bestMoves(const Position& position) const {
    std::vector<Move> moves = position.legalMoves();
    std::erase_if(moves, [&, best = value(position)](Move move) { return valueOf(position, move) < best; });
    return moves;
}

int Enumeration::nimber(const Position& position) const {
    return m_nimbers[setOf(position.legalMoves())];
}

unsigned Enumeration::setOf(std::span<const Move> lines) const {
    unsigned set = 0;
    for (std::size_t bit = 0; bit < m_lines.size(); ++bit)
        set |= std::ranges::count(lines, m_lines[bit]) << bit;
    return set;
}

// Fills the tables for every subset of the free lines. In Nimstring a capture keeps the turn. A position is
// loony if the player to move wins it together with a nim-heap of any size. Otherwise that player loses with
// exactly one size of heap, and that size is the position's nimber.
void Enumeration::enumerate(const dots::Lattice& lattice) {
    const auto sidesOf = [&](dots::Box box) { return box == dots::outside ? 0 : setOf(lattice.sides(box)); };
    std::vector<std::array<unsigned, 2>> beside;
    beside.reserve(m_lines.size());
    for (const Move line : m_lines)
        beside.push_back({sidesOf(lattice.boxesBeside(line)[0]), sidesOf(lattice.boxesBeside(line)[1])});
    m_values.resize(std::size_t{1} << m_lines.size());
    m_nimbers.resize(m_values.size());
    for (unsigned free = 1; free < m_values.size(); ++free) {
        int best = INT_MIN;
        std::uint64_t winsWith = 0; // Bit N is set if some move wins with a heap of size N.
        for (unsigned others = free; others != 0; others &= others - 1) {
            const int bit = std::countr_zero(others);
            const unsigned next = free & ~(1U << bit);
            const auto closes = [&](unsigned sides) { return sides != 0 && (sides & next) == 0 ? 1 : 0; };
            const int closed = closes(beside[bit][0]) + closes(beside[bit][1]);
            best = std::max(best, closed > 0 ? closed + m_values[next] : -m_values[next]);
            const std::uint64_t losesWith =
                m_nimbers[next] == loony ? 0 : std::uint64_t{1} << m_nimbers[next];
            winsWith |= closed > 0 ? ~losesWith : losesWith;
        }
        m_values[free] = static_cast<std::int16_t>(best);
        m_nimbers[free] = static_cast<std::uint8_t>(std::min(loony, std::countr_one(winsWith)));
    }
}

} // namespace puntigato::test
