#pragma once

#include "engine/dots/graph.h"

#include <bit>

namespace puntigato::dots {

/// Part of a board, as the fight for control sees it. Opening a long chain loses that fight, so a long
/// chain is no move: it is only a stub on each of its joints, and a joint with two stubs is as good as
/// the ground. What remains falls apart into regions that cannot affect one another.
class Web {
public:
    /// A bit for each short chain.
    using Strings = std::uint64_t;
    static constexpr int mostStrings = 64;
    static constexpr int mostKnots = 48;

    struct Region {
        Strings strings;
        Key key;

        int size() const { return std::popcount(strings); }
    };

    /// One web for each region of the graph; nothing if one is too large.
    static std::optional<std::vector<Web>> of(const Graph& graph);

    Strings strings() const { return m_strings; }
    /// Whether an earlier string is tied alike, and so is the same move.
    bool hasEarlierTwin(int string) const;
    /// Plays a string. The result may be several regions.
    void cut(int string);
    /// The region of the lowest of these strings.
    Region regionAmong(Strings strings) const;

private:
    /// A joint; 0 is the ground.
    using Knot = std::uint8_t;

    struct String {
        std::array<Knot, 2> ends;
        std::uint8_t length;
    };

    static std::optional<Web> grow(const Graph& graph, ChainId seed, std::vector<bool>& taken);

    bool hasStub(Knot knot) const { return (m_stubs >> knot & 1) != 0; }
    Knot farEnd(int string, Knot near) const { return m_all[string].ends[0] ^ m_all[string].ends[1] ^ near; }
    void remove(int string);
    void settle(Knot knot);
    void addStub(Knot knot);

    Strings m_strings = 0;
    std::uint64_t m_stubs = 1; ///< The ground counts as having one.
    std::array<Strings, mostKnots> m_tied{};
    std::array<String, mostStrings> m_all{};
    /// Each knot's joint, so that keys mean the same in every web.
    std::array<std::uint16_t, mostKnots> m_places{};
};

} // namespace puntigato::dots
