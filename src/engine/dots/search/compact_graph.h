#pragma once

#include "engine/dots/graph.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puntigato::dots {

/// The number of a joint in a `CompactGraph`. It is from 1 to 62, or `compactOutside`, so that a set of
/// joints fits in one word.
using CompactJoint = int;
/// A set of compact joints, with one bit for each.
using JointSet = std::uint64_t;
inline constexpr CompactJoint compactOutside = 63;

constexpr JointSet jointBit(CompactJoint joint) {
    return JointSet{1} << joint;
}

/// Removes the lowest joint of the set, and returns it.
inline CompactJoint popLowest(JointSet& joints) {
    return std::countr_zero(std::exchange(joints, joints & (joints - 1)));
}

/// A chain as seen from one of its ends, packed in a byte: the joint at its far end, and its length. Every
/// long chain is stored with the length 3.
class CompactChain {
public:
    static constexpr int longLength = 3;

    constexpr CompactChain(CompactJoint far, int length) : m_bits(far << 2 | std::min(length, longLength)) {}
    explicit constexpr CompactChain(unsigned bits) : m_bits(bits & 0xff) {}

    constexpr CompactJoint far() const { return static_cast<CompactJoint>(m_bits >> 2); }
    constexpr int length() const { return static_cast<int>(m_bits & 3); }
    constexpr bool isLong() const { return length() == longLength; }
    constexpr unsigned bits() const { return m_bits; }

private:
    unsigned m_bits;
};

/// The chains that end at one joint, up to four, packed in one byte each. It also acts as its own iterator.
struct ChainsAtJoint {
    std::uint32_t bytes = 0;

    bool hasMoreThan(int count) const { return bytes >> 8 * count != 0; }
    CompactChain operator[](int index) const { return CompactChain(bytes >> 8 * index); }
    /// Looks for the chain among this joint's chains, and returns 0 if it is not one of them. Otherwise the
    /// result has the top bit set in the first byte that holds the chain, and perhaps in later bytes too.
    std::uint32_t find(CompactChain chain) const {
        const std::uint32_t unlike = bytes ^ chain.bits() * 0x01010101;
        return (unlike - 0x01010101) & ~unlike & 0x80808080;
    }
    int longCount() const { return static_cast<int>((bytes & bytes >> 1 & 0x01010101) * 0x01010101 >> 24); }
    /// The joints at the far ends of the chains. With fewer than four chains, the set also includes the
    /// unused joint 0.
    JointSet neighbours() const {
        return jointBit(CompactChain(bytes).far()) | jointBit(CompactChain(bytes >> 8).far()) |
               jointBit(CompactChain(bytes >> 16).far()) | jointBit(CompactChain(bytes >> 24).far());
    }

    ChainsAtJoint begin() const { return *this; }
    static ChainsAtJoint end() { return {}; }
    CompactChain operator*() const { return CompactChain(bytes); }
    void operator++() { bytes >>= 8; }
    bool operator==(const ChainsAtJoint&) const = default;
};

/// A graph of up to 62 joints. It is so small that searches copy it for each move, which is quicker than
/// undoing the move.
class CompactGraph {
public:
    CompactGraph() = default;
    // Copying the members one by one is faster than the default copy constructor. For an object of this size,
    // compilers would use a block-copy instruction that is slow to start.
    // NOLINTNEXTLINE(modernize-use-equals-default)
    CompactGraph(const CompactGraph& other)
        : m_chains(other.m_chains), m_joints(other.m_joints), m_key(other.m_key) {}
    CompactGraph& operator=(const CompactGraph&) = default;

    JointSet joints() const { return m_joints; }
    ChainsAtJoint at(CompactJoint joint) const { return m_chains[joint]; }
    Key key() const { return m_key; }
    /// The hash of the chains at this joint. The graph's key is the sum of these hashes over all its joints.
    Key keyAt(CompactJoint joint) const {
        const ChainsAtJoint compact = at(joint);
        return jointKeys[joint] * (chainKeys[compact[0].bits()] + chainKeys[compact[1].bits()] +
                                   chainKeys[compact[2].bits()] + chainKeys[compact[3].bits()]);
    }

    /// Calls `visit(joint, chain)` for each chain that ends at these joints. `joint` is the end with the
    /// lower number. Of several chains with the same ends and length, only one is visited.
    template <typename Visit>
    void forEachMove(JointSet joints, Visit visit) const {
        while (joints != 0) {
            const CompactJoint joint = popLowest(joints);
            for (ChainsAtJoint rest = at(joint); rest.bytes != 0;) {
                const CompactChain chain = *rest;
                ++rest;
                if (chain.far() >= joint && rest.find(chain) == 0)
                    visit(joint, chain);
            }
        }
    }

    /// The joints that are connected to `start`, including itself. Paths through the outside do not count.
    JointSet jointsConnectedTo(CompactJoint start) const {
        JointSet reached = jointBit(start);
        for (JointSet pending = reached; pending != 0;) {
            const JointSet found = at(popLowest(pending)).neighbours() & m_joints & ~reached;
            reached |= found;
            pending |= found;
        }
        return reached;
    }

    /// Whether these joints can all be reached from one another.
    bool areConnected(JointSet joints) const {
        JointSet reached = joints & (0 - joints);
        for (JointSet pending = reached; pending != 0 && (joints & ~reached) != 0;) {
            JointSet found = 0;
            while (pending != 0)
                found |= at(popLowest(pending)).neighbours();
            pending = found & m_joints & ~reached;
            reached |= pending;
        }
        return (joints & ~reached) == 0;
    }

    // `attach` and `detach` change one end of a chain, and `link` and `unlink` change both ends. Any end may
    // be `compactOutside`: what is stored for it is never read, so callers need not check for it.
    void attach(CompactJoint joint, CompactChain chain) {
        m_chains[joint].bytes = m_chains[joint].bytes << 8 | chain.bits();
        m_key += jointKeys[joint] * chainKeys[chain.bits()];
        m_joints |= jointBit(joint) & ~jointBit(compactOutside);
    }
    void detach(CompactJoint joint, CompactChain chain) {
        const std::uint32_t found = at(joint).find(chain);
        const std::uint32_t before = ((found & (0 - found)) >> 7) - 1;
        std::uint32_t& bytes = m_chains[joint].bytes;
        bytes = (bytes & before) | (bytes >> 8 & ~before);
        m_key -= jointKeys[joint] * chainKeys[chain.bits()];
    }
    void link(CompactJoint joint, CompactChain chain) {
        attach(joint, chain);
        attach(chain.far(), {joint, chain.length()});
    }
    void unlink(CompactJoint joint, CompactChain chain) {
        detach(joint, chain);
        detach(chain.far(), {joint, chain.length()});
    }
    /// Removes a joint that has no chains left.
    void removeJoint(CompactJoint joint) { m_joints &= ~jointBit(joint); }

private:
    template <std::size_t count>
    static constexpr std::array<Key, count> keys(Key series, std::size_t unused) {
        std::array<Key, count> all{};
        for (std::size_t index = 0; index < count; ++index)
            all[index] = index == unused ? 0 : mixBits(series << 32 | index);
        return all;
    }
    static const std::array<Key, compactOutside + 1> jointKeys;
    static const std::array<Key, 256> chainKeys;

    std::array<ChainsAtJoint, compactOutside + 1> m_chains{};
    JointSet m_joints = 0;
    Key m_key = 0;
};

inline constexpr std::array<Key, compactOutside + 1> CompactGraph::jointKeys =
    keys<compactOutside + 1>(1, compactOutside);
inline constexpr std::array<Key, 256> CompactGraph::chainKeys = keys<256>(2, 0);

/// Assigns a `CompactJoint` to each joint of a `Graph`. Where possible a joint gets the same number in every
/// position, so that keys still match after a move.
class JointNumbering {
public:
    /// The joint's number, which is assigned on first use. It is empty if all the numbers are taken.
    std::optional<CompactJoint> compactOf(Joint joint) {
        if (joint <= loopEnd)
            return compactOutside;
        for (int step = 0; step < compactOutside - 1; ++step) {
            const CompactJoint number = 1 + (joint - loopEnd - 1 + step) % (compactOutside - 1);
            if (m_joints[number] == outsideJoint)
                m_joints[number] = joint;
            if (m_joints[number] == joint)
                return number;
        }
        return std::nullopt;
    }

private:
    std::array<Joint, compactOutside> m_joints{};
};

} // namespace puntigato::dots
