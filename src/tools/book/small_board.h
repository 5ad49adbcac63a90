#pragma once

#include "engine/dots/free_lines.h"

#include <span>

namespace puntigato::tools {

/// The drawn lines of a small board, a bit for each.
using LineSet = std::uint64_t;

/// Represents the lines of a board as the bits of a `LineSet`. The inner lines have the low bits, and the
/// lines of the border the high bits. The board must have at least 3×3 dots, and no more than `mostLines`
/// lines.
class SmallBoard {
public:
    static constexpr int mostLines = 40;

    explicit SmallBoard(BoardSize size);

    const dots::Lattice& lattice() const { return m_lattice; }
    int lineCount() const { return m_lattice.lineCount(); }
    int innerLineCount() const { return m_innerLineCount; }
    LineSet allLines() const { return (LineSet{1} << lineCount()) - 1; }
    LineSet innerLines() const { return (LineSet{1} << m_innerLineCount) - 1; }
    /// The four sides of each box.
    std::span<const LineSet> boxes() const { return m_boxes; }

    dots::FreeLines freeLinesOf(LineSet drawn) const;

    int symmetryCount() const { return static_cast<int>(m_images.size()); }
    /// The set of lines after mirroring or turning the board. The two border lines of a corner box are
    /// equivalent, so where only one of them is drawn, the image always has the one with the lower bit.
    LineSet imageOf(LineSet drawn, int symmetry) const;
    /// The smallest of the sets that mirroring or turning the board makes of `drawn`. Sets that are the same
    /// game thus have the same canonical set.
    LineSet canonical(LineSet drawn) const;

private:
    /// A look-up table that mirrors or turns a `LineSet` one byte at a time. Element `[n][bits]` is the image
    /// of the set whose byte number n is `bits`, and whose other bytes are 0.
    using ByteImages = std::array<std::array<LineSet, 256>, mostLines / 8>;

    LineSet bitOf(Move line) const;

    dots::Lattice m_lattice;
    std::vector<Move> m_lines; ///< For each bit, the line that it stands for.
    int m_innerLineCount = 0;
    std::vector<LineSet> m_boxes;
    /// One of the two border lines of each corner box: the line with the higher bit.
    LineSet m_upperCornerBits = 0;
    std::vector<ByteImages> m_images;
};

} // namespace puntigato::tools
