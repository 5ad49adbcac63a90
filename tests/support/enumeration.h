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
    int value(const Position& position) const {
        if (!m_values.empty())
            return m_values[setOf(position.legalMoves())];
        int best = position.isOver() ? 0 : -1;
        for (const Move move : position.legalMoves())
            if (best = std::max(best, valueOf(position, move)); best == 1)
                break;
        return best;
    }

    int valueOf(const Position& position, Move move) const {
        const PositionPtr next = position.after(move);
        const Seat mover = position.turn();
        return next->score(mover) - position.score(mover) + (next->turn() == mover ? 1 : -1) * value(*next);
    }

    std::vector<Move> bestMoves(const Position& position) const {
        std::vector<Move> moves = position.legalMoves();
        std::erase_if(moves,
                      [&, best = value(position)](Move move) { return valueOf(position, move) < best; });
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
        m_values.assign(std::size_t{1} << m_lines.size(), -100);
        m_control.resize(m_values.size());
        m_values[0] = 0;
        for (unsigned free = 1; free < m_values.size(); ++free) {
            for (unsigned others = free; others != 0; others &= others - 1) {
                const int bit = std::countr_zero(others);
                const unsigned next = free & ~(1U << bit);
                const auto closes = [&](unsigned sides) { return sides != 0 && (sides & next) == 0 ? 1 : 0; };
                const int closed = closes(beside[bit][0]) + closes(beside[bit][1]);
                const int value = closed > 0 ? closed + m_values[next] : -m_values[next];
                m_values[free] = static_cast<short>(std::max<int>(m_values[free], value));
                if (m_control[next] == (closed > 0))
                    m_control[free] = true;
            }
        }
    }

    std::vector<Move> m_lines;
    std::vector<short> m_values;
    std::vector<bool> m_control;
};

} // namespace puntigato::test
