#pragma once

#include "rules/core/move.h"

#include <span>
#include <vector>

namespace puntigato {

/// A line that leaves another one.
struct Variation {
    int after; ///< How many moves the two share.
    std::vector<Move> moves;

    bool operator==(const Variation&) const = default;
};

/// Every line that has been played from one position. Lines share the moves that they begin with.
class MoveTree {
public:
    using Node = int;
    static constexpr Node root = 0;

    /// Adds it if it is new.
    Node child(Node parent, Move move);

    /// All the moves that are not on this path from the root. The first variation leaves the path, and each
    /// of the others the one before it.
    std::vector<Variation> variationsOf(std::span<const Node> path) const;

private:
    static constexpr Node none = root;

    struct Links {
        Move move = offBoard;
        Node firstChild = none;
        Node nextSibling = none;
    };

    /// Goes on with the last variation, which is `depth` moves long with those that it shares.
    void descend(Node node, int depth, std::vector<Variation>& found) const;

    std::vector<Links> m_nodes{Links{}};
};

} // namespace puntigato
