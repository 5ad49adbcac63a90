#pragma once

#include "engine/dots/search/regions.h"
#include "engine/meter.h"

namespace puntigato::dots {

/// Solves the fight for control: whoever must first open a long chain loses it. That game is
/// impartial, so each region has a nimber, and the board's is their XOR.
class Nimstring {
public:
    Nimstring(HashTable& table, Meter& meter) : m_table(table), m_meter(meter) {}

    /// Whether the mover loses the fight. Empty if a region is too large to try.
    std::optional<bool> moverLoses(const Graph& graph);
    /// 0 exactly when the mover loses. This costs more than `moverLoses`.
    std::optional<int> nimber(const Graph& graph);

private:
    struct Knowledge;
    struct Option;

    Knowledge known(Web::Region region) const;
    int nimberOf(const Web& web, Web::Region region);
    bool hasNimber(const Web& web, Web::Region region, int nimber);
    bool search(const Web& web, Web::Region region, int nimber, Knowledge& knowledge);
    Option look(const Web& web, Web::Region region, int string) const;
    bool leavesNimber(Web web, Web::Region region, int string, int nimber);

    HashTable& m_table;
    Meter& m_meter;
};

} // namespace puntigato::dots
