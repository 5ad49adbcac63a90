#include "rules/move_tree.h"

namespace puntigato {

MoveTree::Node MoveTree::child(Node parent, Move move) {
    Node* link = &m_nodes[parent].firstChild;
    for (; *link != none; link = &m_nodes[*link].nextSibling)
        if (m_nodes[*link].move == move)
            return *link;
    const Node added = *link = static_cast<Node>(m_nodes.size());
    m_nodes.push_back({move});
    return added;
}

// From the end of the path, so that the line before still has the moves that the next one shares.
std::vector<Variation> MoveTree::variationsOf(std::span<const Node> path) const {
    std::vector<Variation> found;
    Node taken = none;
    for (int depth = static_cast<int>(path.size()) - 1; depth >= 0; taken = path[depth--]) {
        for (Node node = m_nodes[path[depth]].firstChild; node != none; node = m_nodes[node].nextSibling) {
            if (node != taken) {
                found.push_back({depth, {}});
                descend(node, depth, found);
            }
        }
    }
    return found;
}

void MoveTree::descend(Node node, int depth, std::vector<Variation>& found) const {
    found.back().moves.push_back(m_nodes[node].move);
    const Node first = m_nodes[node].firstChild;
    for (Node next = first; next != none; next = m_nodes[next].nextSibling) {
        if (next != first)
            found.push_back({depth + 1, {}});
        descend(next, depth + 1, found);
    }
}

} // namespace puntigato
