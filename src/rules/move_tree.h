#pragma once

#include "rules/annotation.h"

#include <map>
#include <optional>
#include <span>

namespace puntigato {

/// A line of play that branches off another line.
struct Variation {
    int sharedMoveCount;     ///< How many moves, from the start of the game, both lines have in common.
    std::vector<Move> moves; ///< The moves after the shared ones.
    /// The annotations of `moves`, keyed by move number. The first move of the game has the number 1.
    std::map<int, Annotation> annotations{};

    bool operator==(const Variation&) const = default;
};

/// Every line of play that has been tried from one position, with its annotations. Each node but the root is
/// a move, and lines that begin with the same moves share those nodes. A node keeps its number when other
/// nodes are added, moved or removed.
class MoveTree {
public:
    using Node = int;
    static constexpr Node root = 0;
    // The largest `size` and `annotationSize` of a tree that may be saved in a file. The tree does not
    // enforce these limits: its callers must. The depth needs no limit, since every line ends when the game
    // does.
    static constexpr int maxMoveCount = 20'000;
    static constexpr std::size_t maxAnnotationSize = 150'000;

    /// The number of moves in the tree, in all its lines.
    int size() const { return m_moveCount; }
    /// The sum of `Annotation::estimatedSize` over the whole tree.
    std::size_t annotationSize() const { return m_annotationSize; }

    // `move`, `seat` and `parent` must not be called for the root, which is not a move.
    Move move(Node node) const { return m_nodes[node].move; }
    Seat seat(Node node) const { return m_nodes[node].seat; }
    Node parent(Node node) const { return m_nodes[node].parent; }

    /// The next move in the node's line of play, or nothing if the line ends here. The node's other children
    /// start variations.
    std::optional<Node> firstChild(Node node) const {
        return m_nodes[node].firstChild == noNode ? std::nullopt : std::optional(m_nodes[node].firstChild);
    }
    std::vector<Node> children(Node node) const;
    std::optional<Node> find(Node parent, Move move) const;
    /// The moves that lead from the root to the node.
    std::vector<Move> movesTo(Node node) const;
    /// The last node of the node's line, which is reached by following first children.
    Node lastNodeOfLine(Node node) const;
    const Annotation& annotation(Node node) const;

    /// Returns the child of `parent` that has this move. If there is none, it is added as the last child.
    Node findOrAddChild(Node parent, Move move, Seat seat);
    /// Makes the node the first child of its parent.
    void promote(Node node);
    /// Removes the node and all its descendants.
    void remove(Node node);
    void annotate(Node node, Annotation annotation);

    /// Lists all the moves that are not on `path`, as variations. `path` must start at the root. The first
    /// variation branches off `path`, and each later variation branches off the variation before it.
    /// `sharedMoveCount` is always counted from the start of the game.
    std::vector<Variation> variationsOf(std::span<const Node> path) const;

private:
    static constexpr Node noNode = root; ///< Marks a missing link. The root is never a child or a sibling.

    struct NodeData {
        Move move = offBoard;
        Seat seat = nobody;
        Node parent = noNode;
        Node firstChild = noNode;
        Node nextSibling = noNode;
    };

    void unlink(Node node);
    /// Subtracts the node and its descendants from `m_moveCount`, and deletes their annotations.
    void discardSubtree(Node node);
    /// Appends the node's line to the last variation in `found`, and adds a variation for each branch off
    /// that line. `depth` is the number of moves from the root to the node's parent.
    void collectVariations(Node node, int depth, std::vector<Variation>& found) const;

    std::vector<NodeData> m_nodes{NodeData{}};
    std::map<Node, Annotation> m_annotations;
    int m_moveCount = 0;
    std::size_t m_annotationSize = 0;
};

} // namespace puntigato
