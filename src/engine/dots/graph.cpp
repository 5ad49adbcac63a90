#include "engine/dots/graph.h"

#include <algorithm>

namespace puntigato::dots {
namespace {

/// Returns the chain that leaves the box `start` through `line`. It walks until it meets a joint or comes
/// back to `start`, and marks the lines on the way in `seen`.
Chain traceChain(const FreeLines& lines, Box start, Move line, std::vector<bool>& seen) {
    Chain chain{{jointAt(start), outsideJoint}, 0, static_cast<std::int16_t>(line)};
    Box box = lines.boxAcross(line, start);
    for (seen[line] = true; lines.freeSides(box) == 2 && box != start; seen[line] = true) {
        line = lines.findFreeSide(box, line);
        box = lines.boxAcross(line, box);
        if (++chain.length == 1)
            chain.line = static_cast<std::int16_t>(line);
    }
    chain.ends[1] = jointAt(box);
    return chain;
}

/// Whether the chain `left` becomes part of a long chain when the chain `opened` is opened. That can happen
/// if the joint has only one other chain, with which `left` then merges.
bool isLeftInLongChain(const Graph& graph, Joint joint, ChainId left, ChainId opened) {
    const auto ids = graph.chainsAt(joint);
    if (ids.size() != 3)
        return false;
    const auto third = static_cast<ChainId>(ids[0] ^ ids[1] ^ ids[2] ^ left ^ opened);
    return graph.chain(left).length + graph.chain(third).length >= 2;
}

} // namespace

Graph::Graph(const FreeLines& lines) : m_lattice(lines.lattice()) {
    const Lattice& lattice = lines.lattice();
    // A move may merge the two chains at a joint into a new chain, so reserve one extra slot for each box.
    const int slotCount = lattice.lineCount() + lattice.boxCount();
    m_chains.resize(slotCount);
    m_removed.resize(slotCount);
    m_liveChains.resize(lattice.lineCount());
    m_checkpoints.resize(lattice.lineCount());
    m_joints.resize(jointAt(lattice.boxCount()));
    for (Box box = 0; box < lattice.boxCount(); ++box)
        m_boxes += lines.freeSides(box) > 0 ? 1 : 0;

    std::vector<bool> seen(lattice.lineCount());
    for (Move line = 0; line < lattice.lineCount(); ++line)
        for (const Box box : lattice.boxesBeside(line))
            if (lines.isFree(line) && !seen[line] && lines.freeSides(box) > 2)
                addChain(traceChain(lines, box, line, seen));
    for (Move line = 0; line < lattice.lineCount(); ++line) {
        if (lines.isFree(line) && !seen[line]) {
            Chain loop = traceChain(lines, lattice.boxesBeside(line)[0], line, seen);
            loop.ends = {loopEnd, loopEnd};
            ++loop.length;
            addChain(loop);
        }
    }
}

// The number of turns is the number of chains minus the number of joints. Each turn removes one chain, and
// each joint saves a turn, because its last two chains will merge into one.
int Graph::turns() const {
    int joints = m_boxes;
    for (const ChainId id : chains())
        joints -= chain(id).length;
    return m_liveCount - joints;
}

Gift Graph::open(ChainId id) {
    m_checkpoints[m_depth++] = {m_removedCount, m_usedSlotCount, m_boxes};
    const Chain opened = chain(id);
    removeChain(id);
    Gift gift{opened.length + simplifyJoint(opened.ends[0]) + simplifyJoint(opened.ends[1]),
              opened.isLoop() ? 4 : 2};
    if (!opened.isLong())
        gift.handBackCount = 0;
    m_boxes -= gift.boxes;
    return gift;
}

void Graph::undo() {
    const Checkpoint& before = m_checkpoints[--m_depth];
    for (; m_usedSlotCount > before.made; --m_usedSlotCount)
        if (m_chains[m_usedSlotCount - 1].liveIndex >= 0)
            unlink(static_cast<ChainId>(m_usedSlotCount - 1));
    for (; m_removedCount > before.removed; --m_removedCount)
        if (const ChainId id = m_removed[m_removedCount - 1]; id < before.made)
            link(id);
    m_boxes = before.boxes;
}

ChainOpeningOutcome Graph::previewOpening(ChainId id) {
    const Chain& opened = chain(id);
    ChainOpeningOutcome predicted{{opened.length, opened.isLong() ? 2 : 0},
                                  m_key - m_chains[id].key,
                                  m_shortChains - (opened.isLong() ? 0 : 1),
                                  m_liveCount - 1};
    if ((opened.ends[0] != opened.ends[1] || opened.ends[0] == outsideJoint) &&
        previewMergeAt(id, opened.ends[0], predicted) && previewMergeAt(id, opened.ends[1], predicted))
        return predicted;
    const Gift gift = open(id);
    const ChainOpeningOutcome made{gift, m_key, m_shortChains, m_liveCount};
    undo();
    return made;
}

/// Updates `preview` for one end of the opened chain. A joint there that has three chains is left with two,
/// which merge into one. Returns false if the merge would form a loop or involve the opened chain's other
/// end; the caller must then really make the move.
bool Graph::previewMergeAt(ChainId opened, Joint joint, ChainOpeningOutcome& preview) const {
    const auto& [ids, count] = m_joints[joint];
    if (count != 3)
        return true;
    const ChainSlot& first = m_chains[ids[0] == opened ? ids[2] : ids[0]];
    const ChainSlot& second = m_chains[ids[1] == opened ? ids[2] : ids[1]];
    const Joint one = first.chain.farEnd(joint);
    const Joint other = second.chain.farEnd(joint);
    const Joint opposite = chain(opened).farEnd(joint);
    if (one == joint || (opposite != outsideJoint && (one == opposite || other == opposite)))
        return false;
    const int length = first.chain.length + second.chain.length + 1;
    preview.key += keyOf(one, other, length) - first.key - second.key;
    preview.shortChains +=
        (length < 3 ? 1 : 0) - (first.chain.isLong() ? 0 : 1) - (second.chain.isLong() ? 0 : 1);
    --preview.chains;
    return true;
}

void Graph::addChain(const Chain& chain) {
    m_chains[m_usedSlotCount] = {chain, keyOf(chain.ends[0], chain.ends[1], chain.length), -1};
    link(static_cast<ChainId>(m_usedSlotCount++));
}

void Graph::removeChain(ChainId id) {
    unlink(id);
    m_removed[m_removedCount++] = id;
}

void Graph::link(ChainId id) {
    ChainSlot& slot = m_chains[id];
    slot.liveIndex = m_liveCount;
    m_liveChains[m_liveCount++] = id;
    m_key += slot.key;
    m_shortChains += slot.chain.isLong() ? 0 : 1;
    for (const Joint end : slot.chain.ends)
        if (end > loopEnd)
            m_joints[end].chains[m_joints[end].count++] = id;
}

void Graph::unlink(ChainId id) {
    ChainSlot& slot = m_chains[id];
    const ChainId last = m_liveChains[--m_liveCount];
    m_liveChains[slot.liveIndex] = last;
    m_chains[last].liveIndex = slot.liveIndex;
    slot.liveIndex = -1;
    m_key -= slot.key;
    m_shortChains -= slot.chain.isLong() ? 0 : 1;
    for (const Joint end : slot.chain.ends) {
        if (end > loopEnd) {
            auto& [chains, count] = m_joints[end];
            *std::ranges::find(chains, id) = chains[count - 1];
            --count;
        }
    }
}

/// Removes a joint that has fewer than three chains left. With two chains, they merge into one. With one
/// chain, the joint and that chain are captured. Returns the number of boxes captured.
int Graph::simplifyJoint(Joint joint) {
    const auto [ids, count] = m_joints[joint];
    if (count == 0 || count > 2)
        return 0;
    const Chain first = chain(ids[0]);
    removeChain(ids[0]);
    if (count == 1)
        return 1 + first.length + simplifyJoint(first.farEnd(joint));
    if (ids[0] == ids[1]) {
        addChain({{loopEnd, loopEnd}, static_cast<std::int16_t>(first.length + 1), offBoard});
        return 0;
    }
    const Chain second = chain(ids[1]);
    removeChain(ids[1]);

    addChain({{first.farEnd(joint), second.farEnd(joint)},
              static_cast<std::int16_t>(first.length + second.length + 1),
              offBoard});
    return 0;
}

void appendUsefulMoves(const Graph& graph, std::vector<ChainId>& moves) {
    constexpr ChainId none = -1;
    // The shortest standalone chain of each kind: a short chain, a long chain and a loop.
    std::array shortest{none, none, none};
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        if (chain.standsAlone()) {
            ChainId& kept = shortest[(chain.isLong() ? 1 : 0) + (chain.isLoop() ? 1 : 0)];
            if (kept == none || chain.length < graph.chain(kept).length)
                kept = id;
            continue;
        }
        const Joint joint = std::max(chain.ends[0], chain.ends[1]);
        const bool hasTwin = std::ranges::any_of(graph.chainsAt(joint), [&](ChainId other) {
            const Chain& twin = graph.chain(other);
            if (twin.farEnd(joint) != chain.farEnd(joint) || twin.length > chain.length)
                return false;
            if (twin.length == chain.length)
                return other < id;
            return twin.isLong() || std::ranges::any_of(chain.ends, [&](Joint end) {
                       return isLeftInLongChain(graph, end, other, id);
                   });
        });
        if (!hasTwin)
            moves.push_back(id);
    }
    for (const ChainId id : shortest)
        if (id != none)
            moves.push_back(id);
}

} // namespace puntigato::dots
