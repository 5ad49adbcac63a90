#pragma once

#include "engine/dots/search/compact_graph.h"

namespace puntigato::dots {

/// A position simplified for nimstring, the fight for control. Opening a long chain loses that fight, so a
/// long chain is not a move here. It is kept only as a stub on each of its joints, and a joint with two stubs
/// is equivalent to the outside. What remains falls apart into regions that cannot affect one another.
class NimstringGraph {
public:
    /// A connected set of joints.
    struct Region {
        JointSet joints = 0;
        Key key = 0;
        /// A measure of how hard the region is to search: each joint adds from 3 to 6.
        int size = 0;
    };

    explicit NimstringGraph(const CompactGraph& compact);
    /// Splits the graph into one nimstring graph for each region. The result is empty if a region has too
    /// many joints.
    static std::optional<std::vector<NimstringGraph>> of(const Graph& graph);

    const CompactGraph& compact() const { return m_compact; }
    /// The nimber of the spare moves, which are the short chains that touch no joint: 1 if their number is
    /// odd, and otherwise 0.
    int spareNimber() const { return m_spareNimber; }
    Region regionOf(JointSet joints) const;

    /// Opens a short chain, and returns the joints that were changed or removed.
    JointSet cut(CompactJoint joint, CompactChain chain);
    /// What is left of `region` after a call of `cut`, treated as a single region even if it has fallen
    /// apart. `before` is the graph before the cut, and `changed` is what `cut` returned. This is quicker
    /// than `regionOf`.
    Region regionAfterCut(const Region& region, const NimstringGraph& before, JointSet changed) const;

private:
    /// Returns the length to store for a short chain with these ends. That is `length`, unless both ends are
    /// the outside or have a long chain. Such a chain can only ever merge into a long chain, so its length
    /// does not matter, and 0 is stored to make more positions equal.
    int lengthToStore(JointSet ends, int length) const { return (ends & ~m_stubs) == 0 ? 0 : length; }
    int regionSizeOfJoint(CompactJoint joint) const {
        return (m_compact.at(joint).hasMoreThan(3) ? 6 : 4) - ((m_stubs & jointBit(joint)) != 0 ? 1 : 0);
    }
    void addChain(CompactJoint one, CompactJoint other, int length);
    JointSet simplifyJoint(CompactJoint joint);

    CompactGraph m_compact;
    /// The joints that have a stub, that is, at which a long chain ends. The outside is always in the set.
    JointSet m_stubs = jointBit(compactOutside);
    int m_spareNimber = 0;
};

} // namespace puntigato::dots
