#pragma once

#include "engine/dots/search/ties.h"

namespace puntigato::dots {

/// A board as it looks to a player who will never give up control. They take every long chain but its
/// last boxes, so its length is nothing to them, and whatever stands alone has a fixed price.
class Skeleton {
public:
    /// Empty if the graph has too many joints.
    static std::optional<Skeleton> of(const Graph& graph);

    const Ties& ties() const { return m_ties; }
    Key key() const { return m_ties.key() + aloneKeys[m_alone]; }
    /// The boxes that the other player gets from what has been left out. Not part of the key.
    int paid() const { return m_paid; }
    /// How many chains will be opened, if no more loops are cut loose.
    int turns() const { return m_turns; }
    int shortChains() const { return m_shortChains; }
    bool hasLongChain() const { return m_longChains > 0 || m_alone >= aloneChain; }
    /// The nimber of the short chains that stand alone.
    int spare() const { return (m_alone ^ m_alone >> 1) & 1; }
    /// No more loops than this will ever be opened, not counting one that stands alone.
    int mostNewLoops() const;
    bool hasLoop() const { return (m_alone & aloneLoop) != 0; }
    int longChains() const { return m_longChains; }
    int knotCount() const { return m_knotCount; }

    /// Calls `visit(knot, tie)` for each move worth trying. A chain that stands alone is at the earth.
    template <typename Visit>
    void forEachMove(Visit visit) const {
        m_ties.forEachMove(m_ties.knots(), visit);
        if ((m_alone & (aloneOne | aloneTwo)) != 0)
            visit(earth, Tie(earth, (m_alone & aloneOne) != 0 ? 1 : 2));
        // This one can wait until a move could remove all the others, and a move removes two at most.
        if (m_alone >= aloneChain && m_longChains <= 2)
            visit(earth, Tie(earth, Tie::longLength));
    }

    void open(Knot knot, Tie tie);

private:
    // What stands alone: one short chain of each length at most, and one long chain or loop.
    static constexpr int aloneOne = 1;
    static constexpr int aloneTwo = 2;
    static constexpr int aloneChain = 4;
    static constexpr int aloneLoop = 8;
    static constexpr auto aloneKeys = [] {
        std::array<Key, 16> keys{};
        for (Key index = 0; index < keys.size(); ++index)
            keys[index] = scramble(index);
        return keys;
    }();

    Skeleton() = default;

    void add(Knot one, Knot other, int length);
    void addAlone(int kind);
    void remove(Knot knot, Tie tie);
    void settleAll(Knots pending);
    Knots settle(Knot knot);

    Ties m_ties;
    int m_alone = 0;
    int m_paid = 0;
    int m_turns = 0;
    int m_shortChains = 0;
    int m_longChains = 0; ///< At knots.
    int m_knotCount = 0;
};

} // namespace puntigato::dots
