#pragma once

#include "engine/dots/free_lines.h"

#include <span>

namespace puntigato::tools {

/// The drawn lines of a small board, a bit for each.
using LineSet = std::uint64_t;

/// Numbers the lines of a board as bits, with the border above the inner lines. The board must have at least
/// 3×3 dots, and no more than `mostLines`.
class SmallBoard {
public:
    static constexpr int mostLines = 40;

    explicit SmallBoard(BoardSize size);

    const dots::Lattice& lattice() const { return m_lattice; }
    int lineCount() const { return m_lattice.lineCount(); }
    int innerCount() const { return m_innerCount; }
    LineSet allLines() const { return (LineSet{1} << lineCount()) - 1; }
    LineSet innerLines() const { return (LineSet{1} << m_innerCount) - 1; }
    /// The four sides of each box.
    std::span<const LineSet> boxes() const { return m_boxes; }

    dots::FreeLines freeLinesOf(LineSet drawn) const;

    int symmetryCount() const { return static_cast<int>(m_images.size()); }
    /// The two border lines of a corner are as good as one another, so the image has the lower bit wherever
    /// only one is drawn.
    LineSet imageOf(LineSet drawn, int symmetry) const;
    /// The least image, which stands for all that are the same game.
    LineSet canonical(LineSet drawn) const;

private:
    /// For each byte of a set, the image of each value that it can have.
    using Images = std::array<std::array<LineSet, 256>, mostLines / 8>;

    LineSet bitOf(Move line) const;

    dots::Lattice m_lattice;
    std::vector<Move> m_lines; ///< The one that each bit stands for.
    int m_innerCount = 0;
    std::vector<LineSet> m_boxes;
    LineSet m_upperCornerBits = 0;
    std::vector<Images> m_images;
};

} // namespace puntigato::tools
