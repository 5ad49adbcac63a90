#pragma once

#include "rules/dots/lattice.h"

#include <vector>

namespace puntigato::dots {

/// A way to mirror or turn a board. The mirrors come first, and then the exchange of rows and columns.
struct Symmetry {
    bool mirrorsX = false;
    bool mirrorsY = false;
    bool transposes = false;

    /// The four or eight that leave a board of this size in its place, led by the one that does nothing.
    static std::vector<Symmetry> allOf(BoardSize size);

    Dot imageOf(Dot dot, BoardSize size) const;
    /// It is a line of the transposed board, if this transposes.
    Move imageOf(Move line, const Lattice& lattice) const;
};

} // namespace puntigato::dots
