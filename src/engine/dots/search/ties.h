#pragma once

#include "engine/dots/graph.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puntigato::dots {

/// A joint, numbered from 1 so that a set of them fits one word.
using Knot = int;
using Knots = std::uint64_t;
inline constexpr Knot earth = 63; ///< The ground.

constexpr Knots only(Knot knot) {
    return Knots{1} << knot;
}

/// Removes the lowest knot of the set, and returns it.
inline Knot pop(Knots& knots) {
    return std::countr_zero(std::exchange(knots, knots & (knots - 1)));
}

/// A chain, seen from one end. All long chains have the same length.
class Tie {
public:
    static constexpr int longLength = 3;

    constexpr Tie(Knot far, int length) : m_bits(far << 2 | std::min(length, longLength)) {}
    explicit constexpr Tie(unsigned bits) : m_bits(bits & 0xff) {}

    constexpr Knot far() const { return static_cast<Knot>(m_bits >> 2); }
    constexpr int length() const { return static_cast<int>(m_bits & 3); }
    constexpr bool isLong() const { return length() == longLength; }
    constexpr unsigned bits() const { return m_bits; }

private:
    unsigned m_bits;
};

/// The ties of one knot, a byte each. It is its own iterator.
struct Bundle {
    std::uint32_t bytes = 0;

    bool hasMoreThan(int count) const { return bytes >> 8 * count != 0; }
    Tie operator[](int index) const { return Tie(bytes >> 8 * index); }
    /// The top bit of the first byte that holds the tie, and perhaps of later ones.
    std::uint32_t find(Tie tie) const {
        const std::uint32_t unlike = bytes ^ tie.bits() * 0x01010101;
        return (unlike - 0x01010101) & ~unlike & 0x80808080;
    }
    int longCount() const { return static_cast<int>((bytes & bytes >> 1 & 0x01010101) * 0x01010101 >> 24); }
    /// Knot 0 is among them if there are fewer than four.
    Knots neighbours() const {
        return only(Tie(bytes).far()) | only(Tie(bytes >> 8).far()) | only(Tie(bytes >> 16).far()) |
               only(Tie(bytes >> 24).far());
    }

    Bundle begin() const { return *this; }
    static Bundle end() { return {}; }
    Tie operator*() const { return Tie(bytes); }
    void operator++() { bytes >>= 8; }
    bool operator==(const Bundle&) const = default;
};

/// A graph so small that copying it is quicker than undoing a move.
class Ties {
public:
    Ties() = default;
    // Copied whole, it is just large enough for compilers to pick an instruction that is slow to start.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    Ties(const Ties& other) : m_bundles(other.m_bundles), m_knots(other.m_knots), m_key(other.m_key) {}
    Ties& operator=(const Ties&) = default;

    Knots knots() const { return m_knots; }
    Bundle at(Knot knot) const { return m_bundles[knot]; }
    Key key() const { return m_key; }
    /// The part of the key that is due to this knot.
    Key keyAt(Knot knot) const {
        const Bundle ties = at(knot);
        return knotKeys[knot] * (tieKeys[ties[0].bits()] + tieKeys[ties[1].bits()] + tieKeys[ties[2].bits()] +
                                 tieKeys[ties[3].bits()]);
    }

    /// Calls `visit(knot, tie)` once for each chain at these knots, or for each set of equal chains.
    template <typename Visit>
    void forEachMove(Knots knots, Visit visit) const {
        while (knots != 0) {
            const Knot knot = pop(knots);
            for (Bundle rest = at(knot); rest.bytes != 0;) {
                const Tie tie = *rest;
                ++rest;
                if (tie.far() >= knot && rest.find(tie) == 0)
                    visit(knot, tie);
            }
        }
    }

    /// The knots that can be reached from this one.
    Knots reach(Knot start) const {
        Knots reached = only(start);
        for (Knots pending = reached; pending != 0;) {
            const Knots found = at(pop(pending)).neighbours() & m_knots & ~reached;
            reached |= found;
            pending |= found;
        }
        return reached;
    }

    // What is done to the earth is harmless, and never read: that spares the callers a branch.
    void attach(Knot knot, Tie tie) {
        m_bundles[knot].bytes = m_bundles[knot].bytes << 8 | tie.bits();
        m_key += knotKeys[knot] * tieKeys[tie.bits()];
        m_knots |= only(knot) & ~only(earth);
    }
    void detach(Knot knot, Tie tie) {
        const std::uint32_t found = at(knot).find(tie);
        const std::uint32_t before = ((found & (0 - found)) >> 7) - 1;
        std::uint32_t& bytes = m_bundles[knot].bytes;
        bytes = (bytes & before) | (bytes >> 8 & ~before);
        m_key -= knotKeys[knot] * tieKeys[tie.bits()];
    }
    void link(Knot knot, Tie tie) {
        attach(knot, tie);
        attach(tie.far(), {knot, tie.length()});
    }
    void unlink(Knot knot, Tie tie) {
        detach(knot, tie);
        detach(tie.far(), {knot, tie.length()});
    }
    /// For a knot with no ties left.
    void drop(Knot knot) { m_knots &= ~only(knot); }

private:
    template <std::size_t count>
    static constexpr std::array<Key, count> keys(Key series, std::size_t unused) {
        std::array<Key, count> all{};
        for (std::size_t index = 0; index < count; ++index)
            all[index] = index == unused ? 0 : scramble(series << 32 | index);
        return all;
    }
    static const std::array<Key, earth + 1> knotKeys;
    static const std::array<Key, 256> tieKeys;

    std::array<Bundle, earth + 1> m_bundles{};
    Knots m_knots = 0;
    Key m_key = 0;
};

inline constexpr std::array<Key, earth + 1> Ties::knotKeys = keys<earth + 1>(1, earth);
inline constexpr std::array<Key, 256> Ties::tieKeys = keys<256>(2, 0);

/// Gives each joint a knot: the same one from move to move if it can, so that keys stay the same.
class Numbering {
public:
    /// Empty when the knots have run out.
    std::optional<Knot> knotOf(Joint joint) {
        if (joint <= closed)
            return earth;
        for (int step = 0; step < earth - 1; ++step) {
            const Knot knot = 1 + (joint - closed - 1 + step) % (earth - 1);
            if (m_joints[knot] == ground)
                m_joints[knot] = joint;
            if (m_joints[knot] == joint)
                return knot;
        }
        return std::nullopt;
    }

private:
    std::array<Joint, earth> m_joints{};
};

} // namespace puntigato::dots
