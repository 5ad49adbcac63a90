#include "tools/book/block.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace puntigato::tools {
namespace {

using Value = Block::value_type;

/// Positions are solved in runs that differ only in their lowest byte, which the compiler turns into vectors.
constexpr int runBits = 8;
constexpr std::size_t runLength = 1 << runBits;

/// What drawing one line does in each position of a run.
struct Effect {
    std::array<Value, runLength> flip; ///< All ones where the turn passes.
    std::array<Value, runLength> add;  ///< The boxes that it closes, or the 1 that completes a negation.

    /// Tries the line in `count` positions from `first` on. `after` has the values that it leads to.
    template <std::size_t count>
    void tryIn(std::size_t first, Value* __restrict best, const Value* __restrict after) const {
        for (std::size_t index = 0; index < count; ++index)
            best[index] = std::max(
                best[index], static_cast<Value>((after[index] ^ flip[first + index]) + add[first + index]));
    }
};

/// One line's effect depends only on which of its two boxes have all the sides that do not vary in the run.
class LineEffects {
public:
    LineEffects(const SmallBoard& board, int bit) {
        const LineSet line = LineSet{1} << bit;
        for (int found = 0; const LineSet box : board.boxes())
            if ((box & line) != 0)
                m_otherSides[found++] = box ^ line;
        for (std::size_t ready = 0; ready < m_effects.size(); ++ready) {
            for (std::size_t low = 0; low < runLength; ++low) {
                int closed = 0;
                for (std::size_t box = 0; box < m_otherSides.size(); ++box)
                    closed += (ready >> box & 1) != 0 && (m_otherSides[box] & ~low) % runLength == 0 ? 1 : 0;
                m_effects[ready].flip[low] = static_cast<Value>(closed == 0 ? -1 : 0);
                m_effects[ready].add[low] = static_cast<Value>(std::max(closed, 1));
            }
        }
    }

    const Effect& inRunOf(LineSet drawn) const {
        const auto isReady = [&](int box) { return (m_otherSides[box] & ~drawn) < runLength ? 1 : 0; };
        return m_effects[isReady(0) + 2 * isReady(1)];
    }

private:
    std::array<LineSet, 2> m_otherSides{~LineSet{0}, ~LineSet{0}}; ///< The outside is never ready.
    std::array<Effect, 4> m_effects{};
};

/// Tries the lowest lines. The half of the positions that has the highest of them must be finished first.
template <int bits>
[[gnu::flatten]] void tryLowestLines(const std::array<const Effect*, runBits>& effects, std::size_t first,
                                     Value* __restrict run) {
    if constexpr (bits > 0) {
        constexpr std::size_t half = 1 << (bits - 1);
        tryLowestLines<bits - 1>(effects, first + half, run);
        effects[bits - 1]->template tryIn<half>(first, run + first, run + first + half);
        tryLowestLines<bits - 1>(effects, first, run);
    }
}

void tryBorderLine(const SmallBoard& board, LineSet border, int bit, Block& block,
                   const std::function<const Block&(LineSet)>& blockOf) {
    const LineSet next = border | LineSet{1} << bit;
    int symmetry = 0;
    while (board.imageOf(next, symmetry) != board.canonical(next))
        ++symmetry;
    const Block& nextBlock = blockOf(board.canonical(next));
    std::array<std::uint32_t, runLength> lowImages{};
    for (std::size_t low = 0; low < runLength; ++low)
        lowImages[low] = static_cast<std::uint32_t>(board.imageOf(low, symmetry));
    const LineEffects line(board, bit);
    std::array<Value, runLength> after{};
    for (std::size_t first = 0; first < block.size(); first += runLength) {
        const Value* const images = &nextBlock[board.imageOf(first, symmetry)];
#pragma GCC unroll 16
        for (std::size_t low = 0; low < runLength; ++low)
            after[low] = images[lowImages[low]];
        line.inRunOf(border | first).tryIn<runLength>(0, &block[first], after.data());
    }
}

} // namespace

std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board) {
    std::vector<std::vector<LineSet>> layers(board.lineCount() - board.innerCount() + 1);
    for (LineSet border = 0; border < board.allLines(); border += board.innerLines() + 1)
        if (board.canonical(border) == border)
            layers[std::popcount(border)].push_back(border);
    std::ranges::reverse(layers);
    return layers;
}

Block solveBlock(const SmallBoard& board, LineSet border,
                 const std::function<const Block&(LineSet)>& blockOf) {
    Block block(board.innerLines() + 1, std::numeric_limits<Value>::min());
    if ((border | board.innerLines()) == board.allLines())
        block.back() = 0;
    for (int bit = board.innerCount(); bit < board.lineCount(); ++bit)
        if ((border >> bit & 1) == 0)
            tryBorderLine(board, border, bit, block, blockOf);

    std::vector<LineEffects> lines;
    lines.reserve(board.innerCount());
    for (int bit = 0; bit < board.innerCount(); ++bit)
        lines.emplace_back(board, bit);
    for (std::size_t first = block.size(); first > 0;) {
        first -= runLength;
        std::array<const Effect*, runBits> lowest{};
        for (int bit = 0; bit < board.innerCount(); ++bit) {
            const Effect& effect = lines[bit].inRunOf(border | first);
            if (bit < runBits)
                lowest[bit] = &effect;
            else if ((first >> bit & 1) == 0)
                effect.tryIn<runLength>(0, &block[first], &block[first | 1U << bit]);
        }
        tryLowestLines<runBits>(lowest, 0, &block[first]);
    }
    return block;
}

} // namespace puntigato::tools
