#pragma once

#include "engine/dots/search/compact_graph.h"

namespace puntigato::dots {

/// A board as it looks to a player who will never give up control. They take every long chain but its
/// last boxes, so its length is nothing to them, and whatever stands alone has a fixed price.
class ControlGraph {
public:
    /// What is kept of the chains that touch no joint: a short one of each length, and a long one or loop.
    struct Alone {
        bool one = false;
        bool two = false;
        std::uint8_t handedBack = 0; ///< 2 for a long chain, 4 for a loop, 0 for neither.

        int nimber() const { return one != two ? 1 : 0; }
    };

    /// Empty if the graph has too many joints.
    static std::optional<ControlGraph> of(const Graph& graph);
    /// Just these joints, which must have no chain to the others.
    ControlGraph island(JointSet joints) const;

    const CompactGraph& compact() const { return m_compact; }
    const Alone& alone() const { return m_alone; }
    Key key() const {
        return m_compact.key() +
               aloneKeys[2 * m_alone.handedBack + (m_alone.two ? 2 : 0) + (m_alone.one ? 1 : 0)];
    }
    /// The boxes that the other player gets from what has been left out. Not part of the key.
    int paid() const { return m_paid; }
    /// How many chains will be opened, if no more loops are cut loose.
    int turns() const { return m_turns; }
    int shortChains() const { return m_shortChains; }
    bool hasLongChain() const { return m_longChains > 0 || m_alone.handedBack > 0; }
    int longChains() const { return m_longChains; }
    int jointCount() const { return m_jointCount; }

    /// Calls `visit(joint, chain)` for each move worth trying. A chain that stands alone is at the outside.
    template <typename Visit>
    void forEachMove(Visit visit) const {
        m_compact.forEachMove(m_compact.joints(), visit);
        if (m_alone.one || m_alone.two)
            visit(compactOutside, CompactChain(compactOutside, m_alone.one ? 1 : 2));
        // This one can wait until a move could remove all the others, and a move removes two at most.
        if (m_alone.handedBack > 0 && m_longChains <= 2)
            visit(compactOutside, CompactChain(compactOutside, CompactChain::longLength));
    }

    void open(CompactJoint joint, CompactChain chain);

private:
    static constexpr auto aloneKeys = [] {
        std::array<Key, 12> keys{};
        for (Key index = 0; index < keys.size(); ++index)
            keys[index] = scramble(index);
        return keys;
    }();

    ControlGraph() = default;

    void add(CompactJoint one, CompactJoint other, int length);
    void addShortAlone(int length);
    void addLongAlone(std::uint8_t handedBack);
    void countJoints();
    void remove(CompactJoint joint, CompactChain chain);
    void settleAll(JointSet pending);
    JointSet settle(CompactJoint joint);

    CompactGraph m_compact;
    Alone m_alone;
    int m_paid = 0;
    int m_turns = 0;
    int m_shortChains = 0;
    int m_longChains = 0; ///< At joints.
    int m_jointCount = 0;
};

} // namespace puntigato::dots
