#pragma once

#include "engine/dots/search/ties.h"

namespace puntigato::dots {

/// A board as the fight for control sees it. Opening a long chain loses that fight, so a long chain is
/// no move: it is only a stub on each of its knots, and a knot with two stubs is as good as the ground.
/// What remains falls apart into regions that cannot affect one another.
class Web {
public:
    struct Region {
        Knots knots = 0;
        Key key = 0;
        int size = 0; ///< Grows with the number of moves that it lasts.
    };

    explicit Web(const Ties& ties);
    /// One web for each region of the graph; nothing if one is too large.
    static std::optional<std::vector<Web>> of(const Graph& graph);

    const Ties& ties() const { return m_ties; }
    /// The nimber of the short chains that touch no knot, each of which is one move.
    int spare() const { return m_spare; }
    Region regionOf(Knots knots) const;

    void cut(Knot knot, Tie tie);

private:
    /// Between two stubs a short chain can only be joined to a long one, so its length is forgotten.
    int lengthBetween(Knots ends, int length) const { return (ends & ~m_stubs) == 0 ? 0 : length; }
    void add(Knot one, Knot other, int length);
    Knots settle(Knot knot);

    Ties m_ties;
    Knots m_stubs = only(earth);
    int m_spare = 0;
};

} // namespace puntigato::dots
