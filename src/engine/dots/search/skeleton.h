#pragma once

#include "engine/dots/search/ties.h"

namespace puntigato::dots {

/// A board as it looks to a player who will never give up control. They take every long chain but its
/// last boxes, so its length is nothing to them, and whatever stands alone has a fixed price.
class Skeleton {
public:
    /// What is kept of the chains that touch no knot: a short one of each length, and a long one or loop.
    struct Alone {
        bool one = false;
        bool two = false;
        std::uint8_t handedBack = 0; ///< 2 for a long chain, 4 for a loop, 0 for neither.

        int nimber() const { return one != two ? 1 : 0; }
    };

    /// Empty if the graph has too many joints.
    static std::optional<Skeleton> of(const Graph& graph);
    /// Just these knots, which must have no chain to the others.
    Skeleton island(Knots knots) const;

    const Ties& ties() const { return m_ties; }
    const Alone& alone() const { return m_alone; }
    Key key() const {
        return m_ties.key() +
               aloneKeys[2 * m_alone.handedBack + (m_alone.two ? 2 : 0) + (m_alone.one ? 1 : 0)];
    }
    /// The boxes that the other player gets from what has been left out. Not part of the key.
    int paid() const { return m_paid; }
    /// How many chains will be opened, if no more loops are cut loose.
    int turns() const { return m_turns; }
    int shortChains() const { return m_shortChains; }
    bool hasLongChain() const { return m_longChains > 0 || m_alone.handedBack > 0; }
    int longChains() const { return m_longChains; }
    int knotCount() const { return m_knotCount; }

    /// Calls `visit(knot, tie)` for each move worth trying. A chain that stands alone is at the earth.
    template <typename Visit>
    void forEachMove(Visit visit) const {
        m_ties.forEachMove(m_ties.knots(), visit);
        if (m_alone.one || m_alone.two)
            visit(earth, Tie(earth, m_alone.one ? 1 : 2));
        // This one can wait until a move could remove all the others, and a move removes two at most.
        if (m_alone.handedBack > 0 && m_longChains <= 2)
            visit(earth, Tie(earth, Tie::longLength));
    }

    void open(Knot knot, Tie tie);

private:
    static constexpr auto aloneKeys = [] {
        std::array<Key, 12> keys{};
        for (Key index = 0; index < keys.size(); ++index)
            keys[index] = scramble(index);
        return keys;
    }();

    Skeleton() = default;

    void add(Knot one, Knot other, int length);
    void addShortAlone(int length);
    void addLongAlone(std::uint8_t handedBack);
    void countKnots();
    void remove(Knot knot, Tie tie);
    void settleAll(Knots pending);
    Knots settle(Knot knot);

    Ties m_ties;
    Alone m_alone;
    int m_paid = 0;
    int m_turns = 0;
    int m_shortChains = 0;
    int m_longChains = 0; ///< At knots.
    int m_knotCount = 0;
};

} // namespace puntigato::dots
