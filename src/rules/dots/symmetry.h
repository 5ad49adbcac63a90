#pragma once

#include "rules/dots/lattice.h"

#include <vector>

namespace puntigato::dots {

/// The size with its width and height swapped if need be, so that the board is no wider than tall.
BoardSize uprightSize(BoardSize size);

/// A way to mirror or turn a board. The mirroring is applied first, and then the transposition, which
/// exchanges rows and columns.
struct Symmetry {
    bool mirrorsX = false;
    bool mirrorsY = false;
    bool transposes = false;

    /// The symmetries that map a board of this size onto itself: eight if it is square, and otherwise four.
    /// The first is the identity.
    static std::vector<Symmetry> allOf(BoardSize size);
    /// The four or eight symmetries that map a board of this size onto the board of size `uprightSize(size)`.
    static std::vector<Symmetry> allToUpright(BoardSize size);

    /// The dot to which this symmetry moves `dot`, on a board of this size.
    Dot imageOf(Dot dot, BoardSize size) const;
    /// The line to which this symmetry moves `line`. If `transposes` is set, the result is numbered on a
    /// board whose width and height are swapped.
    Move imageOf(Move line, const Lattice& lattice) const;
};

} // namespace puntigato::dots
