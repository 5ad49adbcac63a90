#include "rules/move_tree.h"

#include <algorithm>
#include <utility>

namespace puntigato {

std::vector<MoveTree::Node> MoveTree::children(Node node) const {
    std::vector<Node> found;
    for (Node next = m_nodes[node].firstChild; next != noNode; next = m_nodes[next].nextSibling)
        found.push_back(next);
    return found;
}

std::optional<MoveTree::Node> MoveTree::find(Node parent, Move move) const {
    for (Node next = m_nodes[parent].firstChild; next != noNode; next = m_nodes[next].nextSibling)
        if (m_nodes[next].move == move)
            return next;
    return std::nullopt;
}

std::vector<Move> MoveTree::movesTo(Node node) const {
    std::vector<Move> line;
    for (; node != root; node = parent(node))
        line.push_back(move(node));
    std::ranges::reverse(line);
    return line;
}

MoveTree::Node MoveTree::lastNodeOfLine(Node node) const {
    while (m_nodes[node].firstChild != noNode)
        node = m_nodes[node].firstChild;
    return node;
}

const Annotation& MoveTree::annotation(Node node) const {
    static const Annotation blank;
    const auto found = m_annotations.find(node);
    return found == m_annotations.end() ? blank : found->second;
}

MoveTree::Node MoveTree::findOrAddChild(Node parent, Move move, Seat seat) {
    Node* link = &m_nodes[parent].firstChild;
    for (; *link != noNode; link = &m_nodes[*link].nextSibling)
        if (m_nodes[*link].move == move)
            return *link;
    const Node added = *link = static_cast<Node>(m_nodes.size());
    m_nodes.push_back({move, seat, parent});
    ++m_moveCount;
    return added;
}

void MoveTree::promote(Node node) {
    unlink(node);
    m_nodes[node].nextSibling = std::exchange(m_nodes[parent(node)].firstChild, node);
}

void MoveTree::remove(Node node) {
    unlink(node);
    discardSubtree(node);
}

void MoveTree::annotate(Node node, Annotation annotation) {
    m_annotationSize = m_annotationSize - this->annotation(node).estimatedSize() + annotation.estimatedSize();
    if (annotation.isEmpty())
        m_annotations.erase(node);
    else
        m_annotations[node] = std::move(annotation);
}

// This walks `path` from its end back to the root, so that the deepest branches are listed first. In that
// order, each variation starts with some of the first moves of the variation before it. So a variation needs
// to store only the number of those shared moves, and its own later moves.
std::vector<Variation> MoveTree::variationsOf(std::span<const Node> path) const {
    std::vector<Variation> found;
    Node taken = noNode;
    for (int depth = static_cast<int>(path.size()) - 1; depth >= 0; taken = path[depth--]) {
        for (Node node = m_nodes[path[depth]].firstChild; node != noNode; node = m_nodes[node].nextSibling) {
            if (node != taken) {
                found.push_back({depth, {}});
                collectVariations(node, depth, found);
            }
        }
    }
    return found;
}

void MoveTree::unlink(Node node) {
    Node* link = &m_nodes[parent(node)].firstChild;
    while (*link != node)
        link = &m_nodes[*link].nextSibling;
    *link = m_nodes[node].nextSibling;
}

void MoveTree::discardSubtree(Node node) {
    --m_moveCount;
    annotate(node, {});
    for (const Node next : children(node))
        discardSubtree(next);
}

void MoveTree::collectVariations(Node node, int depth, std::vector<Variation>& found) const {
    found.back().moves.push_back(m_nodes[node].move);
    if (!annotation(node).isEmpty())
        found.back().annotations[depth + 1] = annotation(node);
    const Node first = m_nodes[node].firstChild;
    for (Node next = first; next != noNode; next = m_nodes[next].nextSibling) {
        if (next != first)
            found.push_back({depth + 1, {}});
        collectVariations(next, depth + 1, found);
    }
}

} // namespace puntigato
