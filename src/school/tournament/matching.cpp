#include "school/tournament/matching.h"

#include <bit>
#include <numeric>
#include <utility>
#include <vector>

namespace puntigato::matching {
namespace {

constexpr int none = -1;

/// One run of the blossom algorithm. A vertex is free while it has no mate.
class Matcher {
public:
    Matcher(const Graph& graph, Vertices among) : m_graph(graph), m_among(among) { m_mate.fill(none); }

    /// Builds a maximum matching, and returns its number of pairs.
    int buildMatching() {
        int pairs = 0;
        // First pair vertices greedily, which leaves few augmenting paths to search for.
        for (auto free = m_among.to_ullong(); free != 0; free &= free - 1) {
            const int one = std::countr_zero(free);
            if (const int other = std::countr_zero(free & m_graph[one].to_ullong()); other < mostVertices) {
                m_mate[m_mate[one] = other] = one;
                free &= ~(1ULL << other);
                ++pairs;
            }
        }
        for (int root = 0; root < mostVertices; ++root)
            pairs += m_among[root] && m_mate[root] == none && augmentFrom(root) ? 1 : 0;
        return pairs;
    }

private:
    using PerVertex = std::array<int, mostVertices>;

    /// Searches breadth first for an alternating path from `root` to another free vertex. If there is one, it
    /// flips the path, which adds a pair, and returns true.
    bool augmentFrom(int root) {
        m_parent.fill(none);
        std::iota(m_base.begin(), m_base.end(), 0);
        m_queue.clear();
        m_outer.reset();
        enqueue(root);
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows meanwhile.
        for (std::size_t next = 0; next < m_queue.size(); ++next) {
            const int from = m_queue[next];
            const Vertices neighbours = m_graph[from] & m_among;
            for (int to = 0; to < mostVertices; ++to)
                if (neighbours[to] && m_base[from] != m_base[to] && m_mate[from] != to && follow(from, to))
                    return true;
        }
        return false;
    }

    /// Extends the search along one edge. If the edge reaches a free vertex, it flips the path and returns
    /// true.
    bool follow(int from, int to) {
        if (m_outer[to]) {
            contract(from, to);
        } else if (m_parent[to] == none) {
            m_parent[to] = from;
            if (m_mate[to] == none) {
                flip(to);
                return true;
            }
            enqueue(m_mate[to]);
        }
        return false;
    }

    void enqueue(int vertex) {
        if (!m_outer[vertex])
            m_queue.push_back(vertex);
        m_outer.set(vertex);
    }

    /// Swaps the matched and unmatched edges of the path from `end` back to the root.
    void flip(int end) {
        while (end != none) {
            const int parent = m_parent[end];
            m_mate[end] = parent;
            end = std::exchange(m_mate[parent], end);
        }
    }

    /// The nearest common ancestor of two vertices in the search tree, with each blossom taken as its base.
    int commonBase(int one, int other) const {
        Vertices towardsRoot;
        for (one = m_base[one]; towardsRoot.set(one), m_mate[one] != none;)
            one = m_base[m_parent[m_mate[one]]];
        for (other = m_base[other]; !towardsRoot[other];)
            other = m_base[m_parent[m_mate[other]]];
        return other;
    }

    /// An edge between two outer vertices closes an odd cycle, called a blossom. From now on the search
    /// treats the whole cycle as one vertex, its base.
    void contract(int one, int other) {
        const int base = commonBase(one, other);
        Vertices blossom;
        for (auto [vertex, across] : {std::pair(one, other), {other, one}}) {
            for (; m_base[vertex] != base; vertex = m_parent[across]) {
                blossom.set(m_base[vertex]).set(m_base[m_mate[vertex]]);
                m_parent[vertex] = std::exchange(across, m_mate[vertex]);
            }
        }
        for (int vertex = 0; vertex < mostVertices; ++vertex) {
            if (blossom[m_base[vertex]]) {
                m_base[vertex] = base;
                enqueue(vertex);
            }
        }
    }

    const Graph& m_graph;
    Vertices m_among;
    PerVertex m_mate{};   ///< The vertex that each is paired with, or `none`.
    PerVertex m_parent{}; ///< Each vertex's parent in the search tree, or `none`.
    PerVertex m_base{};   ///< The base of the blossom that each vertex is in, or the vertex itself.
    Vertices m_outer;     ///< The vertices at an even distance from the root.
    std::vector<int> m_queue;
};

} // namespace

int maximumMatchingSize(const Graph& graph, Vertices among) {
    return Matcher(graph, among).buildMatching();
}

} // namespace puntigato::matching
