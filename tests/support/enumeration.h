#pragma once

#include "rules/dots/dots_position.h"

#include <span>

namespace puntigato::test {

/// The truth about a small position of any game and those that follow it, by trying every move with no
/// theory.
class Enumeration {
public:
    /// More free lines than this take too long.
    static constexpr std::size_t mostLines = 20;
    static constexpr int loony = 63;

    explicit Enumeration(const Position& position);

    /// What the mover gains on the opponent from here on.
    int value(const Position& position) const;
    int valueOf(const Position& position, Move move) const;
    std::vector<Move> bestMoves(const Position& position) const;

    /// In Puntito, its value in Nimstring, or `loony`.
    int nimber(const Position& position) const;
    /// In Puntito, whether the mover can make the opponent close the last box, which is to have control.
    bool hasControl(const Position& position) const { return nimber(position) != 0; }

private:
    /// A bit for each of these that was free at the start.
    unsigned setOf(std::span<const Move> lines) const;
    void enumerate(const dots::Lattice& lattice);

    std::vector<Move> m_lines;
    std::vector<std::int16_t> m_values;
    std::vector<std::uint8_t> m_nimbers;
};

} // namespace puntigato::test
