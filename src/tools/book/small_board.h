#pragma once

#include "engine/dots/free_lines.h"

#include <span>

namespace puntigato::tools {

/// The drawn lines of a small board, a bit for each.
using LineSet = std::uint64_t;

/// Represents the lines of a board as the bits of a `LineSet`. The inner lines have the low bits, and the
/// lines of the border the high bits. The board must have at least 3×3 dots, and no more than `maxLineCount`
/// lines.
class SmallBoard {
public:
    static constexpr int maxLineCount = 40;

    explicit SmallBoard(BoardSize size);

    const dots::Lattice& lattice() const { return m_lattice; }
    int lineCount() const { return m_lattice.lineCount(); }
    int innerLineCount() const { return m_innerLineCount; }
    LineSet allLines() const { return (LineSet{1} << lineCount()) - 1; }
    LineSet innerLines() const { return (LineSet{1} << m_innerLineCount) - 1; }
    /// The four sides of each box.
    std::span<const LineSet> boxes() const { return m_sidesOfEachBox; }

    dots::FreeLines freeLinesOf(LineSet drawn) const;

    int symmetryCount() const { return static_cast<int>(m_byteImagesBySymmetry.size()); }
    /// The drawn lines after the board is mirrored or turned by symmetry number `symmetry`. It makes no
    /// difference to the game which of a corner box's two border lines is drawn. So if only one of the two is
    /// drawn, the result always has the line with the lower bit.
    LineSet imageOf(LineSet drawn, int symmetry) const;
    /// Mirrors and turns `drawn` in every possible way, and returns the result that is smallest as a number.
    /// Positions that are mirror images or rotations of each other thus give the same result.
    LineSet canonical(LineSet drawn) const;

private:
    /// A look-up table that mirrors or turns a `LineSet` one byte at a time. Element `[n][bits]` is the
    /// mirrored or turned form of the set whose byte number n is `bits`, and whose other bytes are 0.
    using ByteImages = std::array<std::array<LineSet, 256>, maxLineCount / 8>;

    LineSet bitOf(Move line) const;

    dots::Lattice m_lattice;
    std::vector<Move> m_lineOfBit;
    int m_innerLineCount = 0;
    std::vector<LineSet> m_sidesOfEachBox;
    /// One of the two border lines of each corner box: the line with the higher bit.
    LineSet m_higherBitOfEachCorner = 0;
    std::vector<ByteImages> m_byteImagesBySymmetry;
};

} // namespace puntigato::tools
