#pragma once

#include "rules/dots/dots_position.h"

#include <span>

namespace puntigato::test {

/// The exact values of a small position of any game, and of every position that can follow it. They are found
/// by trying every move, with no theory, so the engine can be checked against them.
class Enumeration {
public:
    /// A position of Puntito with more free lines than this takes too long to enumerate.
    static constexpr std::size_t mostLines = 20;
    /// The nimber of a position in which the player to move can choose who gets control, and so wins at
    /// Nimstring.
    static constexpr int loony = 63;

    explicit Enumeration(const Position& position);

    /// How many more points than the opponent the player to move scores from here on, with best play.
    int value(const Position& position) const;
    int valueOf(const Position& position, Move move) const;
    std::vector<Move> bestMoves(const Position& position) const;

    /// For Puntito only: the position's value in Nimstring, or `loony`. Nimstring is played like Puntito, but
    /// whoever closes the last box loses.
    int nimber(const Position& position) const;
    /// For Puntito only: whether the player to move can make the opponent close the last box, which is what
    /// having control means.
    bool hasControl(const Position& position) const { return nimber(position) != 0; }

private:
    /// The lines as a bit set, in which bit N stands for `m_lines[N]`. Such a set indexes the two tables.
    unsigned setOf(std::span<const Move> lines) const;
    void enumerate(const dots::Lattice& lattice);

    std::vector<Move> m_lines;
    std::vector<std::int16_t> m_values;
    std::vector<std::uint8_t> m_nimbers;
};

} // namespace puntigato::test
