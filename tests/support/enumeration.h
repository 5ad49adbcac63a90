#pragma once

#include "rules/dots/dots_position.h"

#include <algorithm>
#include <bit>

namespace puntigato::test {

/// The truth about a small position of any game and those that follow it, by trying every move.
class Enumeration {
public:
    /// More free lines than this take too long.
    static constexpr std::size_t mostLines = 20;

    explicit Enumeration(const Position& position) : m_lines(position.legalMoves()) {
        if (const auto* board = dynamic_cast<const DotsPosition*>(&position))
            enumerate(board->lattice());
    }

    /// What the mover gains on the opponent from here on.
    int worth(const Position& position) const {
        if (!m_worths.empty())
            return m_worths[setOf(position.legalMoves())];
        int best = position.isOver() ? 0 : -1;
        for (const Move move : position.legalMoves())
            if (best = std::max(best, worthOf(position, move)); best == 1)
                break;
        return best;
    }

    int worthOf(const Position& position, Move move) const {
        const PositionPtr next = position.after(move);
        const Seat mover = position.turn();
        return next->score(mover) - position.score(mover) + (next->turn() == mover ? 1 : -1) * worth(*next);
    }

    std::vector<Move> bestMoves(const Position& position) const {
        std::vector<Move> moves = position.legalMoves();
        std::erase_if(moves,
                      [&, best = worth(position)](Move move) { return worthOf(position, move) < best; });
        return moves;
    }

    /// In Puntito, whether the mover can make the opponent close the last box, which is to have control.
    bool hasControl(const Position& position) const { return m_control[setOf(position.legalMoves())]; }

private:
    template <typename Lines>
    unsigned setOf(const Lines& lines) const {
        unsigned set = 0;
        for (std::size_t bit = 0; bit < m_lines.size(); ++bit)
            set |= std::ranges::count(lines, m_lines[bit]) << bit;
        return set;
    }

    void enumerate(const dots::Lattice& lattice) {
        std::vector<std::array<unsigned, 2>> beside;
        for (const Move line : m_lines) {
            const auto sidesOf = [&](dots::Box box) {
                return box == dots::outside ? 0 : setOf(lattice.sides(box));
            };
            beside.push_back({sidesOf(lattice.boxesBeside(line)[0]), sidesOf(lattice.boxesBeside(line)[1])});
        }
        m_worths.assign(std::size_t{1} << m_lines.size(), -100);
        m_control.resize(m_worths.size());
        m_worths[0] = 0;
        for (unsigned free = 1; free < m_worths.size(); ++free) {
            for (unsigned others = free; others != 0; others &= others - 1) {
                const int bit = std::countr_zero(others);
                const unsigned next = free & ~(1U << bit);
                const auto closes = [&](unsigned sides) { return sides != 0 && (sides & next) == 0 ? 1 : 0; };
                const int closed = closes(beside[bit][0]) + closes(beside[bit][1]);
                const int worth = closed > 0 ? closed + m_worths[next] : -m_worths[next];
                m_worths[free] = static_cast<short>(std::max<int>(m_worths[free], worth));
                if (m_control[next] == (closed > 0))
                    m_control[free] = true;
            }
        }
    }

    std::vector<Move> m_lines;
    std::vector<short> m_worths;
    std::vector<bool> m_control;
};

} // namespace puntigato::test
