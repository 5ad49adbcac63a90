#pragma once

#include "engine/dots/search/web.h"
#include "engine/meter.h"

namespace puntigato::dots {

/// Solves the fight for control: whoever must first open a long chain loses it. That game is
/// impartial, so each region has a nimber, and the board's is their XOR.
class Nimstring {
public:
    Nimstring(HashTable& table, Meter& meter) : m_table(table), m_meter(meter) {}

    /// Whether the mover loses the fight. Empty if a region is too large to try.
    std::optional<bool> moverLoses(const Graph& graph);
    /// Whether the web, with its spare moves, has this nimber. It is 0 exactly when the mover loses.
    bool hasNimber(const Web& web, int nimber);
    /// This costs more than `moverLoses`.
    std::optional<int> nimber(const Graph& graph);

private:
    struct Knowledge;
    /// What a move leaves: its largest region, and what the table knows of the others.
    struct Option {
        Knot knot = 0;
        Tie tie{0U};
        Web::Region largest;
        int others = 0;       ///< The XOR of their nimbers,
        bool complete = true; ///< if all are known.
        int cost = 0;         ///< A guess at how hard it is to settle.
    };

    Knowledge known(const Web::Region& region) const;
    int nimberOf(const Web& web, const Web::Region& region);
    int nimberOf(const Web& web);
    bool sumIs(const Web& web, Knots knots, int nimber);
    bool hasNimber(const Web& web, const Web::Region& region, int nimber);
    bool search(const Web& web, const Web::Region& region, int nimber, Knowledge& knowledge);
    Option look(const Web& web, const Web::Region& region, Knot knot, Tie tie) const;

    HashTable& m_table;
    Meter& m_meter;
    std::vector<Option> m_options; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
