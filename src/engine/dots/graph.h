#pragma once

#include "engine/core/transposition_table.h"
#include "engine/dots/free_lines.h"

#include <algorithm>
#include <span>

namespace puntigato::dots {

/// A vertex of a `Graph`: a box with three or four free sides, where chains meet, or one of the two special
/// values below.
using Joint = std::int16_t;
inline constexpr Joint outsideJoint = 0; ///< Beyond the edge of the board.
inline constexpr Joint loopEnd = 1;      ///< Stands for both ends of a loop, which touches no joint.

constexpr Joint jointAt(Box box) {
    return box == outside ? outsideJoint : static_cast<Joint>(box + 2);
}

/// The key of a chain with these two ends and this length. A graph's key is the sum of the keys of its
/// chains.
constexpr Key keyOf(Key one, Key other, Key length) {
    return mixBits(std::min(one, other) << 40 | std::max(one, other) << 20 | length);
}

/// A run of boxes with two free sides each, from one joint to another. A safe line, which gives no box away,
/// counts as a chain of length 0. To open a chain is to draw one of its lines. The search treats all those
/// lines as one move, since they give away the same boxes and leave the same board.
struct Chain {
    std::array<Joint, 2> ends;
    std::int16_t length;
    /// The line to draw to open the chain; in a chain of two boxes it is the middle line. It is `offBoard`
    /// for a chain that was formed during a search.
    std::int16_t line;

    bool isLong() const { return length >= 3; }
    bool isLoop() const { return ends[0] == loopEnd; }
    /// Whether the chain touches no joint: it is a loop, or both its ends are at the edge of the board.
    bool standsAlone() const { return ends[0] <= loopEnd && ends[1] <= loopEnd; }
    Joint farEnd(Joint near) const { return static_cast<Joint>(ends[0] ^ ends[1] ^ near); }
};

using ChainId = std::int16_t;

/// The boxes that a player gives to the opponent by opening a chain.
struct Gift {
    int boxes;
    /// How many of the boxes the opponent may hand back to keep control: 2 in a long chain, 4 in a loop, and
    /// 0 in a short chain.
    int handBackCount;

    /// The value of the move for the player who opens the chain. `rest` is the value of the remaining board
    /// for whoever must move on it.
    int value(int rest) const {
        return handBackCount == 0 ? -boxes - rest : handBackCount - boxes - std::abs(rest + handBackCount);
    }
};

/// What would happen if a chain were opened: the boxes given away, and three facts about the graph that would
/// remain.
struct ChainOpeningOutcome {
    Gift gift;
    Key key;         ///< The `Graph::key` of the remaining graph.
    int shortChains; ///< How many short chains would remain, including the safe lines.
    int chains;      ///< How many chains of any length would remain.
};

/// A position with no box that can be taken, as a graph whose vertices are joints and whose edges are chains.
/// Moves are made and undone in place.
///
/// The value of a graph is how many more of its boxes the mover wins than the opponent, with best play. A
/// player has control if the other will have to open the first long chain.
class Graph {
public:
    explicit Graph(const FreeLines& lines);

    const Lattice& lattice() const { return m_lattice; }
    std::span<const ChainId> chains() const {
        return {m_liveChains.data(), static_cast<std::size_t>(m_liveCount)};
    }
    const Chain& chain(ChainId id) const { return m_chains[id].chain; }
    /// The chains that end at the joint. A chain that leaves the joint and comes back to it is listed twice.
    std::span<const ChainId> chainsAt(Joint joint) const {
        return {m_joints[joint].chains.data(), m_joints[joint].count};
    }
    /// A number above every `ChainId`, to size the arrays that are indexed by id.
    int chainIdLimit() const { return static_cast<int>(m_chains.size()); }
    /// How many boxes are still open.
    int boxes() const { return m_boxes; }

    /// How many turns are left. Each turn opens one chain or draws one safe line. The count assumes that no
    /// later move creates a new loop.
    int turns() const;
    /// How many chains have fewer than three boxes, including the safe lines.
    int shortChains() const { return m_shortChains; }
    /// A hash that is equal for positions whose joints are connected by chains of the same lengths. The
    /// score, the seat to move and the shapes of the chains do not affect it.
    Key key() const { return m_key; }

    /// Opens the chain, and removes the boxes that the opponent can then take.
    Gift open(ChainId id);
    /// Takes back the latest `open`.
    void undo();
    /// Reports what `open` would do, and leaves the graph as it was. It usually does not need to make the
    /// move, so it is much quicker than `open` and `undo`.
    ChainOpeningOutcome previewOpening(ChainId id);

private:
    struct ChainSlot {
        Chain chain;
        Key key;
        int liveIndex; ///< The chain's index in `m_liveChains`, or -1 if it is not in the graph now.
    };
    /// The chains that end at one joint.
    struct JointChains {
        std::array<ChainId, 4> chains;
        std::size_t count;
    };
    /// The values of `m_removedCount`, `m_usedSlotCount` and `m_boxes` before one call of `open`, which
    /// `undo` restores.
    struct Checkpoint {
        int removed;
        int made;
        int boxes;
    };

    void addChain(const Chain& chain);
    void removeChain(ChainId id);
    void link(ChainId id);
    void unlink(ChainId id);
    int simplifyJoint(Joint joint);
    bool previewMergeAt(ChainId opened, Joint joint, ChainOpeningOutcome& preview) const;

    Lattice m_lattice;
    std::vector<ChainSlot> m_chains; ///< Indexed by id. The first `m_usedSlotCount` are in use.
    std::vector<JointChains> m_joints;
    std::vector<ChainId> m_liveChains; ///< The first `m_liveCount` are the chains that are in the graph now.
    std::vector<ChainId> m_removed;    ///< A stack of `m_removedCount` chains, for `undo` to put back.
    /// The state before each move that has been made, for `undo` to restore. The first `m_depth` elements are
    /// in use.
    std::vector<Checkpoint> m_checkpoints;
    int m_usedSlotCount = 0;
    int m_liveCount = 0;
    int m_removedCount = 0;
    int m_depth = 0;
    int m_boxes = 0;
    int m_shortChains = 0;
    Key m_key = 0;
};

/// Appends to `moves` the chains that are worth opening. It leaves out a chain that can be no better to open
/// than some other chain:
///
/// - Of two chains with the same ends, it leaves out the longer, provided that opening either makes the other
///   part of a long chain.
/// - Of the chains that touch no joint, it lists only the shortest short chain, the shortest long chain and
///   the shortest loop.
void appendUsefulMoves(const Graph& graph, std::vector<ChainId>& moves);

} // namespace puntigato::dots
