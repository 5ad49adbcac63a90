#include "engine/dots/search/control_graph.h"

namespace puntigato::dots {

std::optional<ControlGraph> ControlGraph::of(const Graph& graph) {
    ControlGraph control;
    JointNumbering numbering;
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        const auto one = numbering.compactOf(chain.ends[0]);
        const auto other = numbering.compactOf(chain.ends[1]);
        if (!one || !other)
            return std::nullopt;
        if (chain.isLoop())
            control.addStandaloneLongChain(4);
        else
            control.addChain(*one, *other, chain.length);
    }
    control.countJoints();
    control.simplifyJoints(control.m_compact.joints());
    return control;
}

ControlGraph ControlGraph::island(JointSet joints) const {
    ControlGraph island;
    while (joints != 0) {
        const CompactJoint joint = popLowest(joints);
        // A chain that leaves a joint and comes back to it is listed twice there, so add it only the second
        // time.
        int returning = 0;
        for (const CompactChain chain : m_compact.at(joint)) {
            if (chain.far() > joint || (chain.far() == joint && ++returning % 2 == 0))
                island.addChain(joint, chain.far(), chain.length());
        }
    }
    island.countJoints();
    return island;
}

void ControlGraph::open(CompactJoint joint, CompactChain chain) {
    if (joint != compactOutside) {
        removeChain(joint, chain);
        simplifyJoints(jointBit(joint) | jointBit(chain.far()));
        return;
    }
    --m_turns;
    if (chain.isLong()) {
        m_standalone.handedBack = 0;
    } else {
        (chain.length() == 1 ? m_standalone.hasOneBoxChain : m_standalone.hasTwoBoxChain) = false;
        --m_shortChains;
    }
}

void ControlGraph::addChain(CompactJoint one, CompactJoint other, int length) {
    if (one == compactOutside && other == compactOutside) {
        if (length >= CompactChain::longLength)
            addStandaloneLongChain(2);
        else
            addStandaloneShortChain(length);
        return;
    }
    m_compact.link(one, {other, length});
    ++m_turns;
    ++(length >= CompactChain::longLength ? m_longChains : m_shortChains);
}

/// Adds a short chain that touches no joint. Two such chains of the same length cancel out, since each player
/// gets one of them.
void ControlGraph::addStandaloneShortChain(int length) {
    bool& isThere = length == 1 ? m_standalone.hasOneBoxChain : m_standalone.hasTwoBoxChain;
    m_fixedCost += isThere ? length : 0;
    m_turns += isThere ? -1 : 1;
    m_shortChains += isThere ? -1 : 1;
    isThere = !isThere;
}

/// Adds a long chain or loop that touches no joint. The controller hands back boxes in every such chain
/// except the last one opened. So the graph keeps just one of them, and adds the boxes handed back in the
/// others to the fixed cost. It keeps a chain rather than a loop, since the opponent would not leave a loop
/// for last.
void ControlGraph::addStandaloneLongChain(std::uint8_t handedBack) {
    if (m_standalone.handedBack == 0) {
        ++m_turns;
        m_standalone.handedBack = handedBack;
    } else {
        m_fixedCost += std::max(m_standalone.handedBack, handedBack);
        m_standalone.handedBack = std::min(m_standalone.handedBack, handedBack);
    }
}

void ControlGraph::countJoints() {
    m_jointCount = std::popcount(m_compact.joints());
    m_turns -= m_jointCount;
}

void ControlGraph::removeChain(CompactJoint joint, CompactChain chain) {
    m_compact.unlink(joint, chain);
    --m_turns;
    --(chain.isLong() ? m_longChains : m_shortChains);
}

void ControlGraph::simplifyJoints(JointSet pending) {
    while ((pending &= m_compact.joints()) != 0) {
        const CompactJoint next = popLowest(pending);
        pending |= simplifyJoint(next);
    }
}

/// Simplifies the graph at one joint, and returns the joints that may need simplifying next. A joint with
/// fewer than three chains is removed. At any other joint, a long chain is turned into a standalone chain if
/// that does not change the cost of control.
JointSet ControlGraph::simplifyJoint(CompactJoint joint) {
    const ChainsAtJoint compact = m_compact.at(joint);
    if (compact.hasMoreThan(2)) {
        // If all the joint's chains are long and two of them lead outside, one of those two is equivalent to
        // a chain that stands alone.
        constexpr CompactChain asOutside{compactOutside, CompactChain::longLength};
        if (compact.longCount() != (compact.hasMoreThan(3) ? 4 : 3))
            return 0;
        int count = 0;
        for (const CompactChain chain : compact)
            count += chain.bits() == asOutside.bits() ? 1 : 0;
        if (count < 2)
            return 0;
        removeChain(joint, asOutside);
        addStandaloneLongChain(2);
        return jointBit(joint);
    }
    m_compact.removeJoint(joint);
    --m_jointCount;
    ++m_turns;
    if (compact.bytes == 0)
        return 0;
    removeChain(joint, compact[0]);
    if (compact[0].far() == joint) {
        addStandaloneLongChain(4);
    } else if (compact.hasMoreThan(1)) {
        removeChain(joint, compact[1]);
        addChain(compact[0].far(), compact[1].far(), compact[0].length() + compact[1].length() + 1);
    }
    return compact.neighbours();
}

} // namespace puntigato::dots
