#pragma once

#include "engine/dots/search/skeleton.h"
#include "engine/meter.h"

namespace puntigato::dots {

/// An upper bound on the toll that adds up over islands, the sets of knots that meet only at the earth.
///
/// The keeper may have to answer a move on one island with a move on another. So each island is reckoned
/// as if the collector could bring about either half of that at will, with a box charged to the island
/// that is answered and credited to the one that answers. In a sum the two cancel.
struct Ceiling {
    int nimber = 0;
    int boxes = 0; ///< With the collector to move, and no long chain free.
    /// What the keeper saves by answering here, for the small changes of nimber.
    std::array<int, 4> savings{};

    /// With the keeper to make a move that XORs the nimber with `change`.
    int answering(int change) const {
        return boxes + 1 - (change < std::ssize(savings) ? savings[change] : 0);
    }
    Ceiling& operator+=(const Ceiling& other);
};

/// Works out each island's ceiling once, by trying every line of play on it.
class Ceilings {
public:
    Ceilings(HashTable& table, Meter& meter) : m_table(table), m_meter(meter) {}

    struct Verdict {
        bool moverHasControl;
        int mostToll;
    };

    /// Empty if an island is too large to be worth the work.
    std::optional<Verdict> judge(const Skeleton& skeleton);

private:
    std::optional<Ceiling> sumOf(const Skeleton& skeleton);
    Ceiling survey(const Skeleton& island);

    HashTable& m_table;
    Meter& m_meter;
};

} // namespace puntigato::dots
