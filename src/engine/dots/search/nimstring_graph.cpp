#include "engine/dots/search/nimstring_graph.h"

namespace puntigato::dots {
namespace {

constexpr CompactChain stub{compactOutside, CompactChain::longLength};

bool actsAsOutside(const Graph& graph, Joint joint) {
    return joint == outsideJoint || std::ranges::count_if(graph.chainsAt(joint), [&](ChainId id) {
                                        return graph.chain(id).isLong();
                                    }) > 1;
}

/// Collects the region that contains the short chain `seed`, and marks its chains in `taken`. The result is
/// empty if the region has too many joints.
std::optional<CompactGraph> regionAround(const Graph& graph, ChainId seed, std::vector<bool>& taken) {
    CompactGraph compact;
    JointNumbering numbering;
    std::vector<ChainId> found{seed};
    taken[seed] = true;
    const auto arriveAt = [&](Joint joint) {
        const auto number = actsAsOutside(graph, joint) ? compactOutside : numbering.compactOf(joint);
        if (!number || number == compactOutside || (compact.joints() & jointBit(*number)) != 0)
            return number;
        for (const ChainId next : graph.chainsAt(joint)) {
            if (graph.chain(next).isLong())
                compact.attach(*number, stub);
            else if (!taken[next])
                found.push_back(next);
            taken[next] = true;
        }
        return number;
    };
    while (!found.empty()) {
        const Chain& chain = graph.chain(found.back());
        found.pop_back();
        const auto one = arriveAt(chain.ends[0]);
        const auto other = arriveAt(chain.ends[1]);
        if (!one || !other)
            return std::nullopt;
        compact.link(*one, {*other, chain.length});
    }
    return compact;
}

} // namespace

NimstringGraph::NimstringGraph(const CompactGraph& compact) {
    JointSet asOutside = jointBit(compactOutside);
    for (JointSet rest = compact.joints(); rest != 0;) {
        const CompactJoint joint = popLowest(rest);
        const int longs = compact.at(joint).longCount();
        m_stubs |= longs > 0 ? jointBit(joint) : 0;
        asOutside |= longs > 1 ? jointBit(joint) : 0;
    }
    for (JointSet rest = compact.joints(); rest != 0;) {
        const CompactJoint joint = popLowest(rest);
        for (const CompactChain chain : compact.at(joint)) {
            const JointSet ends = jointBit(joint) | jointBit(chain.far());
            const CompactJoint far = (asOutside & jointBit(chain.far())) != 0 ? compactOutside : chain.far();
            if ((asOutside & jointBit(joint)) == 0)
                m_compact.attach(
                    joint, chain.isLong() ? stub : CompactChain(far, lengthToStore(ends, chain.length())));
            else if (!chain.isLong() && chain.far() > joint && far == compactOutside)
                m_spareNimber ^= 1;
        }
    }
}

std::optional<std::vector<NimstringGraph>> NimstringGraph::of(const Graph& graph) {
    std::vector<NimstringGraph> nimGraphs;
    std::vector<bool> taken(graph.chainIdLimit());
    for (const ChainId seed : graph.chains()) {
        if (taken[seed] || graph.chain(seed).isLong())
            continue;
        const auto compact = regionAround(graph, seed, taken);
        if (!compact)
            return std::nullopt;
        nimGraphs.emplace_back(*compact).m_spareNimber = compact->joints() == 0 ? 1 : 0;
    }
    return nimGraphs;
}

NimstringGraph::Region NimstringGraph::regionOf(JointSet joints) const {
    Region region{joints};
    while (joints != 0) {
        const CompactJoint joint = popLowest(joints);
        region.key += m_compact.keyAt(joint);
        region.size += regionSizeOfJoint(joint);
    }
    return region;
}

JointSet NimstringGraph::cut(CompactJoint joint, CompactChain chain) {
    m_compact.unlink(joint, chain);
    JointSet changed = jointBit(joint) | jointBit(chain.far());
    for (JointSet pending = changed; (pending &= m_compact.joints()) != 0;) {
        const CompactJoint next = popLowest(pending);
        const ChainsAtJoint before = m_compact.at(next);
        pending |= simplifyJoint(next);
        changed |= m_compact.at(next) == before ? 0 : before.neighbours();
    }
    return changed;
}

NimstringGraph::Region NimstringGraph::regionAfterCut(const Region& region, const NimstringGraph& before,
                                                      JointSet changed) const {
    Region rest{region.joints & m_compact.joints(), region.key + m_compact.key() - before.m_compact.key(),
                region.size};
    for (changed &= region.joints; changed != 0;) {
        const CompactJoint joint = popLowest(changed);
        rest.size += ((rest.joints & jointBit(joint)) != 0 ? regionSizeOfJoint(joint) : 0) -
                     before.regionSizeOfJoint(joint);
    }
    return rest;
}

/// Simplifies the graph at a joint whose chains have changed. Returns the other joints that may need
/// simplifying as a result.
JointSet NimstringGraph::simplifyJoint(CompactJoint joint) {
    const ChainsAtJoint compact = m_compact.at(joint);
    if (!compact.hasMoreThan(2)) {
        for (const CompactChain chain : compact)
            m_compact.unlink(joint, chain);
        m_compact.removeJoint(joint);
        addChain(compact[0].far(), compact[1].far(), compact[0].length() + compact[1].length() + 1);
        return compact.neighbours();
    }
    if ((m_stubs & jointBit(joint)) == 0)
        return 0;
    if (compact.longCount() > 1) {
        for (const CompactChain chain : compact) {
            m_compact.unlink(joint, chain);
            if (!chain.isLong())
                addChain(chain.far(), compactOutside, chain.length());
        }
        m_compact.removeJoint(joint);
        return 0;
    }
    for (const CompactChain chain : compact) {
        if (!chain.isLong() && chain.length() > 0 && (m_stubs & jointBit(chain.far())) != 0) {
            m_compact.unlink(joint, chain);
            m_compact.link(joint, {chain.far(), 0});
        }
    }
    return 0;
}

void NimstringGraph::addChain(CompactJoint one, CompactJoint other, int length) {
    const JointSet ends = jointBit(one) | jointBit(other);
    if (length >= CompactChain::longLength) {
        m_compact.attach(one, stub);
        m_compact.attach(other, stub);
        m_stubs |= ends;
    } else if (ends == jointBit(compactOutside)) {
        m_spareNimber ^= 1;
    } else {
        m_compact.link(one, {other, lengthToStore(ends, length)});
    }
}

} // namespace puntigato::dots
