#pragma once

#include "engine/dots/search/compact_graph.h"

namespace puntigato::dots {

/// A position simplified for finding the cost of control, which is how many boxes a player who never gives up
/// control must let the opponent have. That player takes all but the last boxes of every long chain, so the
/// lengths of long chains are dropped. Most chains that touch no joint have a fixed cost, so they are dropped
/// too, and counted in `paid`.
class ControlGraph {
public:
    /// The chains that touch no joint and are still in the graph: at most one chain of one box, one of two
    /// boxes, and one long chain or loop.
    struct Alone {
        bool one = false;
        bool two = false;
        /// The boxes to hand back: 2 for a long chain, 4 for a loop, or 0 if there is neither.
        std::uint8_t handedBack = 0;

        int nimber() const { return one != two ? 1 : 0; }
    };

    /// Empty if the graph has too many joints.
    static std::optional<ControlGraph> of(const Graph& graph);
    /// The part of the graph that has only these joints. No chain may connect them to the other joints.
    ControlGraph island(JointSet joints) const;

    const CompactGraph& compact() const { return m_compact; }
    const Alone& alone() const { return m_alone; }
    Key key() const {
        return m_compact.key() +
               aloneKeys[2 * m_alone.handedBack + (m_alone.two ? 2 : 0) + (m_alone.one ? 1 : 0)];
    }
    /// How many boxes the controller's opponent gets from the chains that were dropped. This is not part of
    /// the key.
    int paid() const { return m_paid; }
    /// How many more chains will be opened, if no more loops become separated from their joints.
    int turns() const { return m_turns; }
    int shortChains() const { return m_shortChains; }
    bool hasLongChain() const { return m_longChains > 0 || m_alone.handedBack > 0; }
    int longChains() const { return m_longChains; }
    int jointCount() const { return m_jointCount; }

    /// Calls `visit(joint, chain)` for each move worth trying. For a chain that touches no joint, `joint` is
    /// `compactOutside`.
    template <typename Visit>
    void forEachMove(Visit visit) const {
        m_compact.forEachMove(m_compact.joints(), visit);
        if (m_alone.one || m_alone.two)
            visit(compactOutside, CompactChain(compactOutside, m_alone.one ? 1 : 2));
        // Opening the long chain that stands alone can wait until one move could remove all the other long
        // chains, and a move removes at most two.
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
    void simplifyJoints(JointSet pending);
    JointSet simplifyJoint(CompactJoint joint);

    CompactGraph m_compact;
    Alone m_alone;
    int m_paid = 0;
    int m_turns = 0;
    int m_shortChains = 0;
    int m_longChains = 0; ///< Counts only the long chains that end at a joint.
    int m_jointCount = 0;
};

} // namespace puntigato::dots
