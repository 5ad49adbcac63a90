#pragma once

#include "engine/dots/search/compact_graph.h"

namespace puntigato::dots {

/// A position simplified for finding the cost of control, which is how many boxes a player who never gives up
/// control must let the opponent have. That player takes all but the last boxes of every long chain, so the
/// lengths of long chains are dropped. Most chains that touch no joint have a fixed cost, so they are dropped
/// too, and counted in `fixedCost`.
class ControlGraph {
public:
    /// The chains that touch no joint and are still in the graph: at most one chain of one box, one of two
    /// boxes, and one long chain or loop.
    struct StandaloneChains {
        bool hasOneBoxChain = false;
        bool hasTwoBoxChain = false;
        /// The boxes to hand back: 2 for a long chain, 4 for a loop, or 0 if there is neither.
        std::uint8_t handedBack = 0;

        int nimber() const { return hasOneBoxChain != hasTwoBoxChain ? 1 : 0; }
    };

    /// Simplifies a `Graph`. The result is empty if it has more joints than a `CompactGraph` can hold.
    static std::optional<ControlGraph> of(const Graph& graph);
    /// The part of the graph that has only these joints. No chain may connect them to the other joints.
    ControlGraph island(JointSet joints) const;

    const CompactGraph& compact() const { return m_compact; }
    const StandaloneChains& standalone() const { return m_standalone; }
    Key key() const {
        return m_compact.key() +
               standaloneKeys[2 * m_standalone.handedBack + (m_standalone.hasTwoBoxChain ? 2 : 0) +
                              (m_standalone.hasOneBoxChain ? 1 : 0)];
    }
    /// The part of the cost of control that is already certain: the boxes that the controller's opponent gets
    /// from the chains that were dropped from this graph. It does not affect `key`.
    int fixedCost() const { return m_fixedCost; }
    /// How many more chains will be opened, assuming that no later move creates a new loop.
    int turns() const { return m_turns; }
    int shortChains() const { return m_shortChains; }
    bool hasLongChain() const { return m_longChains > 0 || m_standalone.handedBack > 0; }
    int longChains() const { return m_longChains; }
    int jointCount() const { return m_jointCount; }

    /// Calls `visit(joint, chain)` for each move worth trying. For a chain that touches no joint, `joint` is
    /// `compactOutside`.
    template <typename Visit>
    void forEachMove(Visit visit) const {
        m_compact.forEachMove(m_compact.joints(), visit);
        if (m_standalone.hasOneBoxChain || m_standalone.hasTwoBoxChain)
            visit(compactOutside, CompactChain(compactOutside, m_standalone.hasOneBoxChain ? 1 : 2));
        // The standalone long chain is tried only when at most two other long chains are left. If there are
        // more, opening it on a later turn is just as good, because one move removes at most two of the
        // others.
        if (m_standalone.handedBack > 0 && m_longChains <= 2)
            visit(compactOutside, CompactChain(compactOutside, CompactChain::longLength));
    }

    void open(CompactJoint joint, CompactChain chain);

private:
    static constexpr auto standaloneKeys = [] {
        std::array<Key, 12> keys{};
        for (Key index = 0; index < keys.size(); ++index)
            keys[index] = mixBits(index);
        return keys;
    }();

    ControlGraph() = default;

    void addChain(CompactJoint one, CompactJoint other, int length);
    void addStandaloneShortChain(int length);
    void addStandaloneLongChain(std::uint8_t handedBack);
    void countJoints();
    void removeChain(CompactJoint joint, CompactChain chain);
    void simplifyJoints(JointSet pending);
    JointSet simplifyJoint(CompactJoint joint);

    CompactGraph m_compact;
    StandaloneChains m_standalone;
    int m_fixedCost = 0;
    int m_turns = 0;
    int m_shortChains = 0;
    int m_longChains = 0; ///< Counts only the long chains that end at a joint.
    int m_jointCount = 0;
};

} // namespace puntigato::dots
