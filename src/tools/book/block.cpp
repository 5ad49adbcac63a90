#include "tools/book/block.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace puntigato::tools {
namespace {

using Value = ValueBlock::value_type;

/// Positions are solved in batches, so that the compiler can vectorise the loops. A batch is the 256
/// positions whose sets of drawn lines differ only in the lowest byte.
constexpr int batchBits = 8;
constexpr std::size_t batchLength = 1 << batchBits;

/// Two tables for computing, without branches, the value of drawing one line in each position of a batch. The
/// move's value is `(after ^ flip) + add`, where `after` is the value of the position that it leads to.
struct EffectOnBatch {
    /// For each position, -1 (all bits set) if the line closes no box, and otherwise 0. A line that closes no
    /// box passes the turn, so the value after it must be negated.
    std::array<Value, batchLength> flip;
    /// For each position, how many boxes the line closes. If it closes none this is 1, which completes the
    /// negation: `(after ^ -1) + 1` is `-after`.
    std::array<Value, batchLength> add;

    /// Tries the line in `count` positions of the batch, starting at the index `first`. Each element of
    /// `best` is replaced by the value of drawing the line, if that is higher. `after` has the values of the
    /// positions that the line leads to.
    template <std::size_t count>
    void raiseValues(std::size_t first, Value* __restrict best, const Value* __restrict after) const {
        for (std::size_t index = 0; index < count; ++index)
            best[index] = std::max(
                best[index], static_cast<Value>((after[index] ^ flip[first + index]) + add[first + index]));
    }
};

/// Precomputes the `EffectOnBatch` of one line for all batches. Only four are needed, since the effect
/// depends only on which of the line's two boxes are ready. A box is ready if its other sides are drawn,
/// apart from those that vary within the batch.
class LineEffects {
public:
    LineEffects(const SmallBoard& board, int bit) {
        const LineSet line = LineSet{1} << bit;
        for (int found = 0; const LineSet box : board.boxes())
            if ((box & line) != 0)
                m_otherSides[found++] = box ^ line;
        for (std::size_t ready = 0; ready < m_effects.size(); ++ready) {
            for (std::size_t low = 0; low < batchLength; ++low) {
                int closed = 0;
                for (std::size_t box = 0; box < m_otherSides.size(); ++box)
                    closed +=
                        (ready >> box & 1) != 0 && (m_otherSides[box] & ~low) % batchLength == 0 ? 1 : 0;
                m_effects[ready].flip[low] = static_cast<Value>(closed == 0 ? -1 : 0);
                m_effects[ready].add[low] = static_cast<Value>(std::max(closed, 1));
            }
        }
    }

    const EffectOnBatch& inBatchOf(LineSet drawn) const {
        const auto isReady = [&](int box) { return (m_otherSides[box] & ~drawn) < batchLength ? 1 : 0; };
        return m_effects[isReady(0) + 2 * isReady(1)];
    }

private:
    /// For each of the line's two boxes, its other three sides. For the outside all the bits are set, so that
    /// it never counts as ready.
    std::array<LineSet, 2> m_otherSides{~LineSet{0}, ~LineSet{0}};
    std::array<EffectOnBatch, 4> m_effects{};
};

/// Tries, as moves, the lines that the lowest `bits` bits of a `LineSet` stand for. These moves lead to other
/// positions of the same batch. So the positions in which the highest of these lines is already drawn are
/// solved first, since the other positions need their values.
template <int bits>
[[gnu::flatten]] void tryLowestLines(const std::array<const EffectOnBatch*, batchBits>& effects,
                                     std::size_t first, Value* __restrict batch) {
    if constexpr (bits > 0) {
        constexpr std::size_t half = 1 << (bits - 1);
        tryLowestLines<bits - 1>(effects, first + half, batch);
        effects[bits - 1]->template raiseValues<half>(first, batch + first, batch + first + half);
        tryLowestLines<bits - 1>(effects, first, batch);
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
    std::array<std::uint32_t, batchLength> lowImages{};
    for (std::size_t low = 0; low < batchLength; ++low)
        lowImages[low] = static_cast<std::uint32_t>(board.imageOf(low, symmetry));
    const LineEffects line(board, bit);
    std::array<Value, batchLength> after{};
    for (std::size_t first = 0; first < block.size(); first += batchLength) {
        const Value* const images = &nextBlock[board.imageOf(first, symmetry)];
#pragma GCC unroll 16
        for (std::size_t low = 0; low < batchLength; ++low)
            after[low] = images[lowImages[low]];
        line.inBatchOf(border | first).raiseValues<batchLength>(0, &block[first], after.data());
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
        first -= batchLength;
        std::array<const EffectOnBatch*, batchBits> lowest{};
        for (int bit = 0; bit < board.innerLineCount(); ++bit) {
            const EffectOnBatch& effect = lines[bit].inBatchOf(border | first);
            if (bit < batchBits)
                lowest[bit] = &effect;
            else if ((first >> bit & 1) == 0)
                effect.raiseValues<batchLength>(0, &block[first], &block[first | 1U << bit]);
        }
        tryLowestLines<batchBits>(lowest, 0, &block[first]);
    }
    return block;
}

} // namespace puntigato::tools
