#include "tools/book/block.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace puntigato::tools {
namespace {

using Value = ValueBlock::value_type;

/// Positions are solved in runs: the 256 positions whose sets of lines differ only in the lowest byte. The
/// compiler can vectorise the loops over a run.
constexpr int runBits = 8;
constexpr std::size_t runLength = 1 << runBits;

/// What drawing one line does in each position of a run. The move's value is `(after ^ flip) + add`, where
/// `after` is the value of the position that it leads to.
struct EffectOnRun {
    /// All ones where the line closes no box, so that the turn passes and the value is negated.
    std::array<Value, runLength> flip;
    /// How many boxes the line closes. Where it closes none this is 1, since `(after ^ -1) + 1` is `-after`.
    std::array<Value, runLength> add;

    /// Raises each of the `count` values in `best` to the value of drawing the line, if that is higher.
    /// `first` is the index in the run of the first of those positions, and `after` has the values that the
    /// line leads to.
    template <std::size_t count>
    void raiseValues(std::size_t first, Value* __restrict best, const Value* __restrict after) const {
        for (std::size_t index = 0; index < count; ++index)
            best[index] = std::max(
                best[index], static_cast<Value>((after[index] ^ flip[first + index]) + add[first + index]));
    }
};

/// The four effects that one line can have on a run. Which applies depends only on which of the line's two
/// boxes are ready. A box is ready if its other sides are drawn, apart from those that vary within the run.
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

    const EffectOnRun& inRunOf(LineSet drawn) const {
        const auto isReady = [&](int box) { return (m_otherSides[box] & ~drawn) < runLength ? 1 : 0; };
        return m_effects[isReady(0) + 2 * isReady(1)];
    }

private:
    /// The other three sides of each box. The outside keeps all the bits, so it is never ready.
    std::array<LineSet, 2> m_otherSides{~LineSet{0}, ~LineSet{0}};
    std::array<EffectOnRun, 4> m_effects{};
};

/// Tries the lines of the lowest `bits` bits, which lead to other positions of the same run. The half of the
/// positions that has the highest of those lines drawn is finished first, since the other half needs its
/// values.
template <int bits>
[[gnu::flatten]] void tryLowestLines(const std::array<const EffectOnRun*, runBits>& effects,
                                     std::size_t first, Value* __restrict run) {
    if constexpr (bits > 0) {
        constexpr std::size_t half = 1 << (bits - 1);
        tryLowestLines<bits - 1>(effects, first + half, run);
        effects[bits - 1]->template raiseValues<half>(first, run + first, run + first + half);
        tryLowestLines<bits - 1>(effects, first, run);
    }
}

/// Tries one free line of the border in every position of the block.
void tryBorderLine(const SmallBoard& board, LineSet border, int bit, ValueBlock& block,
                   const std::function<const ValueBlock&(LineSet)>& blockOf) {
    const LineSet next = border | LineSet{1} << bit;
    int symmetry = 0;
    while (board.imageOf(next, symmetry) != board.canonical(next))
        ++symmetry;
    const ValueBlock& nextBlock = blockOf(board.canonical(next));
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
        line.inRunOf(border | first).raiseValues<runLength>(0, &block[first], after.data());
    }
}

} // namespace

std::vector<std::vector<LineSet>> borderLayers(const SmallBoard& board) {
    std::vector<std::vector<LineSet>> layers(board.lineCount() - board.innerLineCount() + 1);
    for (LineSet border = 0; border < board.allLines(); border += board.innerLines() + 1)
        if (board.canonical(border) == border)
            layers[std::popcount(border)].push_back(border);
    std::ranges::reverse(layers);
    return layers;
}

ValueBlock solveBlock(const SmallBoard& board, LineSet border,
                      const std::function<const ValueBlock&(LineSet)>& blockOf) {
    ValueBlock block(board.innerLines() + 1, std::numeric_limits<Value>::min());
    if ((border | board.innerLines()) == board.allLines())
        block.back() = 0;
    for (int bit = board.innerLineCount(); bit < board.lineCount(); ++bit)
        if ((border >> bit & 1) == 0)
            tryBorderLine(board, border, bit, block, blockOf);

    std::vector<LineEffects> lines;
    lines.reserve(board.innerLineCount());
    for (int bit = 0; bit < board.innerLineCount(); ++bit)
        lines.emplace_back(board, bit);
    for (std::size_t first = block.size(); first > 0;) {
        first -= runLength;
        std::array<const EffectOnRun*, runBits> lowest{};
        for (int bit = 0; bit < board.innerLineCount(); ++bit) {
            const EffectOnRun& effect = lines[bit].inRunOf(border | first);
            if (bit < runBits)
                lowest[bit] = &effect;
            else if ((first >> bit & 1) == 0)
                effect.raiseValues<runLength>(0, &block[first], &block[first | 1U << bit]);
        }
        tryLowestLines<runBits>(lowest, 0, &block[first]);
    }
    return block;
}

} // namespace puntigato::tools
