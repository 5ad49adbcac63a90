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
    Matcher(const Graph& graph, Vertices among) : m_graph(graph), m_among(among) { m_mates.fill(none); }

    /// Builds a maximum matching, and returns its number of pairs.
    int buildMatching() {
        int pairs = 0;
        // First pair vertices greedily, which leaves few augmenting paths to search for.
        for (auto free = m_among.to_ullong(); free != 0; free &= free - 1) {
            const int one = std::countr_zero(free);
            if (const int other = std::countr_zero(free & m_graph[one].to_ullong()); other < maxVertices) {
                m_mates[m_mates[one] = other] = one;
                free &= ~(1ULL << other);
                ++pairs;
            }
        }
        for (int root = 0; root < maxVertices; ++root)
            pairs += m_among[root] && m_mates[root] == none && augmentFrom(root) ? 1 : 0;
        return pairs;
    }

private:
    using PerVertex = std::array<int, maxVertices>;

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
            for (int to = 0; to < maxVertices; ++to)
                if (neighbours[to] && m_base[from] != m_base[to] && m_mates[from] != to &&
                    followEdge(from, to))
                    return true;
        }
        return false;
    }

    /// Extends the search along one edge. If the edge reaches a free vertex, it flips the path and returns
    /// true.
    bool followEdge(int from, int to) {
        if (m_outer[to]) {
            contractBlossom(from, to);
        } else if (m_parent[to] == none) {
            m_parent[to] = from;
            if (m_mates[to] == none) {
                flipPathFrom(to);
                return true;
            }
            enqueue(m_mates[to]);
        }
        return false;
    }

    void enqueue(int vertex) {
        if (!m_outer[vertex])
            m_queue.push_back(vertex);
        m_outer.set(vertex);
    }

    /// Swaps the matched and unmatched edges of the path from `end` back to the root.
    void flipPathFrom(int end) {
        while (end != none) {
            const int parent = m_parent[end];
            m_mates[end] = parent;
            end = std::exchange(m_mates[parent], end);
        }
    }

    /// The nearest common ancestor of two vertices in the search tree, with each blossom taken as its base.
    int commonBase(int one, int other) const {
        Vertices towardsRoot;
        for (one = m_base[one]; towardsRoot.set(one), m_mates[one] != none;)
            one = m_base[m_parent[m_mates[one]]];
        for (other = m_base[other]; !towardsRoot[other];)
            other = m_base[m_parent[m_mates[other]]];
        return other;
    }

    /// An edge between two outer vertices closes an odd cycle, called a blossom. From now on the search
    /// treats the whole cycle as one vertex, its base.
    void contractBlossom(int one, int other) {
        const int base = commonBase(one, other);
        Vertices blossom;
        for (auto [vertex, across] : {std::pair(one, other), {other, one}}) {
            for (; m_base[vertex] != base; vertex = m_parent[across]) {
                blossom.set(m_base[vertex]).set(m_base[m_mates[vertex]]);
                m_parent[vertex] = std::exchange(across, m_mates[vertex]);
            }
        }
        for (int vertex = 0; vertex < maxVertices; ++vertex) {
            if (blossom[m_base[vertex]]) {
                m_base[vertex] = base;
                enqueue(vertex);
            }
        }
    }

    const Graph& m_graph;
    Vertices m_among;
    PerVertex m_mates{};  ///< The vertex that each is paired with, or `none`.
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
