#pragma once

#include "engine/dots/search/bounds.h"
#include "engine/dots/search/ceiling.h"
#include "engine/dots/search/memory.h"
#include "engine/dots/search/nimstring.h"

namespace puntigato::dots {

/// The keeper never lets the other player, the collector, take a long chain.
enum class Role { Keeper, Collector };

/// Finds the price of control: the boxes that its keeper must let the collector have. The keeper is sure
/// of all the rest, and often can do no better. This search is far smaller than the exact one, since
/// skeletons repeat much more than graphs do.
class Toll {
public:
    /// The toll of control that cannot be kept.
    static constexpr int unpayable = 511;

    Toll(Memory& memory, Meter& meter, bool hasCompany = false);

    /// The role of the player who moves.
    Role moverOf(const Skeleton& skeleton);
    /// A bound on the toll: a lower one if it is `target` or more, and otherwise an upper one.
    int test(const Skeleton& skeleton, Role mover, int target);
    /// What the table says of the toll if the mover makes this gift, and leaves this skeleton.
    Bounds knownAfter(const Skeleton& after, Role mover, Gift gift) const;

private:
    struct Try {
        Knot knot = 0;
        Tie tie{0U};
        Key key = 0;
        int paid = 0;
        Gift gift{};
        int order = 0; ///< No two are equal, so that every library sorts them alike.
    };

    Bounds known(Key key, Role mover, int paid) const;
    int test(const Skeleton& skeleton, Role mover, int target, bool isKept);
    int search(const Skeleton& skeleton, Role mover, int target);
    void listTries(const Skeleton& skeleton, Role mover);
    Bounds knownAfter(Key key, int paid, Role mover, Gift gift) const;
    int test(const Skeleton& skeleton, const Try& attempt, Role mover, int target);

    Memory& m_memory;
    Meter& m_meter;
    Nimstring m_nimstring;
    Ceilings m_ceilings;
    bool m_hasCompany;
    std::vector<Try> m_tries; ///< A stack, with a stretch for each node on the path.
};

} // namespace puntigato::dots
