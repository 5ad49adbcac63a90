#pragma once

#include "rules/dots/lattice.h"

#include <vector>

namespace puntigato::dots {

/// The same board, turned if need be so that it is no wider than tall.
BoardSize upright(BoardSize size);

/// A way to mirror or turn a board. The mirrors come first, and then the exchange of rows and columns.
struct Symmetry {
    bool mirrorsX = false;
    bool mirrorsY = false;
    bool transposes = false;

    /// The four or eight that leave a board of this size in its place, led by the one that does nothing.
    static std::vector<Symmetry> allOf(BoardSize size);
    /// The four or eight that take it to the upright board.
    static std::vector<Symmetry> allToUpright(BoardSize size);

    Dot imageOf(Dot dot, BoardSize size) const;
    /// It is a line of the transposed board, if this transposes.
    Move imageOf(Move line, const Lattice& lattice) const;
};

} // namespace puntigato::dots
