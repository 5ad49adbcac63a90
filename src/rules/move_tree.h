#pragma once

#include "rules/annotation.h"

#include <map>
#include <optional>
#include <span>

namespace puntigato {

/// A line that leaves another one.
struct Variation {
    int after; ///< How many moves the two share.
    std::vector<Move> moves;
    std::map<int, Annotation> annotations{}; ///< Of its own moves, by how many have been played in all.

    bool operator==(const Variation&) const = default;
};

/// Every line that has been played from one position, with its annotations. Lines share the moves that they
/// begin with. A node keeps its number whatever happens to the others.
class MoveTree {
public:
    using Node = int;
    static constexpr Node root = 0;
    // What fits in a file. The rules limit the depth, since a line ends with the game.
    static constexpr int mostMoves = 20'000;
    static constexpr std::size_t mostWeight = 150'000;

    /// Its moves.
    int size() const { return m_size; }
    /// Of all its annotations.
    std::size_t weight() const { return m_weight; }

    // Not for the root.
    Move move(Node node) const { return m_nodes[node].move; }
    Seat seat(Node node) const { return m_nodes[node].seat; }
    Node parent(Node node) const { return m_nodes[node].parent; }

    /// It continues the line.
    std::optional<Node> firstChild(Node node) const {
        return m_nodes[node].firstChild == none ? std::nullopt : std::optional(m_nodes[node].firstChild);
    }
    std::vector<Node> children(Node node) const;
    std::optional<Node> find(Node parent, Move move) const;
    /// The moves that lead to it.
    std::vector<Move> lineTo(Node node) const;
    /// Where its line ends.
    Node leafOf(Node node) const;
    const Annotation& annotation(Node node) const;

    /// Adds it as the last if it is new.
    Node child(Node parent, Move move, Seat seat);
    /// Makes it the first among its siblings.
    void promote(Node node);
    /// With all that follows it.
    void remove(Node node);
    void annotate(Node node, Annotation annotation);

    /// All the moves that are not on this path from the root. The first variation leaves the path, and each
    /// of the others the one before it.
    std::vector<Variation> variationsOf(std::span<const Node> path) const;

private:
    static constexpr Node none = root;

    struct Links {
        Move move = offBoard;
        Seat seat = nobody;
        Node parent = none;
        Node firstChild = none;
        Node nextSibling = none;
    };

    void unlink(Node node);
    void forget(Node node);
    /// Goes on with the last variation, which is `depth` moves long with those that it shares.
    void descend(Node node, int depth, std::vector<Variation>& found) const;

    std::vector<Links> m_nodes{Links{}};
    std::map<Node, Annotation> m_annotations;
    int m_size = 0;
    std::size_t m_weight = 0;
};

} // namespace puntigato
