#include "tools/book/block.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace puntigato::tools {
namespace {

using Value = ValueBlock::value_type;

/// Positions are solved in batches, so that the compiler can vectorise the loops. A batch is the 256
/// positions whose sets of drawn lines differ only in the lowest byte.
constexpr int batchIndexBits = 8;
constexpr std::size_t batchLength = 1 << batchIndexBits;

/// Two arrays that give the value of drawing one particular line, in each position of a batch. The value is
/// `(after ^ xorMask) + addend`, where `after` is the value of the position after the line is drawn. The
/// formula has no branch, so the compiler can vectorise it.
struct EffectOnBatch {
    /// For each position, -1 (all bits set) if the line closes no box, and otherwise 0. A line that closes no
    /// box passes the turn, so the value after it must be negated.
    std::array<Value, batchLength> xorMask;
    /// For each position, how many boxes the line closes. If it closes none this is 1, which completes the
    /// negation: `(after ^ -1) + 1` is `-after`.
    std::array<Value, batchLength> addend;

    /// Tries the line in `count` positions of the batch, starting at the index `first`. Each element of
    /// `best` is replaced by the value of drawing the line, if that is higher. `after` has the values of the
    /// positions that the line leads to.
    template <std::size_t count>
    void tryLineInPositions(std::size_t first, Value* __restrict best, const Value* __restrict after) const {
        for (std::size_t index = 0; index < count; ++index)
            best[index] = std::max(best[index], static_cast<Value>((after[index] ^ xorMask[first + index]) +
                                                                   addend[first + index]));
    }
};

/// Precomputes the `EffectOnBatch` of one line for every batch of positions. Four effects are enough, because
/// the effect depends only on which of the two boxes beside the line are *ready*. A box is ready if its other
/// three sides are drawn. Sides in the lowest byte of a `LineSet` are ignored for this, since they differ
/// between the positions of a batch.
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
                m_effects[ready].xorMask[low] = static_cast<Value>(closed == 0 ? -1 : 0);
                m_effects[ready].addend[low] = static_cast<Value>(std::max(closed, 1));
            }
        }
    }

    const EffectOnBatch& effectOnBatchOf(LineSet drawn) const {
        const auto isReady = [&](int box) { return (m_otherSides[box] & ~drawn) < batchLength ? 1 : 0; };
        return m_effects[isReady(0) + 2 * isReady(1)];
    }

private:
    /// For each of the two boxes beside the line, the box's other three sides. A line on the border has only
    /// one box. The unused element then has all its bits set, so it never counts as a box that the line could
    /// close.
    std::array<LineSet, 2> m_otherSides{~LineSet{0}, ~LineSet{0}};
    std::array<EffectOnBatch, 4> m_effects{};
};

/// Tries drawing each line whose bit is among the lowest `bits` bits of a `LineSet`. Such a move leads to
/// another position of the same batch, whose value must be known first. So the function splits the positions
/// into two halves by the highest of these lines. It first solves the half in which that line is drawn, and
/// then the other half.
template <int bits>
[[gnu::flatten]] void tryLowestLines(const std::array<const EffectOnBatch*, batchIndexBits>& effects,
                                     std::size_t first, Value* __restrict batch) {
    if constexpr (bits > 0) {
        constexpr std::size_t half = 1 << (bits - 1);
        tryLowestLines<bits - 1>(effects, first + half, batch);
        effects[bits - 1]->template tryLineInPositions<half>(first, batch + first, batch + first + half);
        tryLowestLines<bits - 1>(effects, first, batch);
    }
}

/// Tries drawing the free border line `bit` in every position of `block`. A position's value is raised if
/// that move is better than the moves tried so far.
void tryBorderLine(const SmallBoard& board, LineSet border, int bit, ValueBlock& block,
                   const std::function<const ValueBlock&(LineSet)>& solvedBlockOf) {
    const LineSet next = border | LineSet{1} << bit;
    int symmetry = 0;
    while (board.imageOf(next, symmetry) != board.canonical(next))
        ++symmetry;
    const ValueBlock& nextBlock = solvedBlockOf(board.canonical(next));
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
        line.effectOnBatchOf(border | first).tryLineInPositions<batchLength>(0, &block[first], after.data());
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
                      const std::function<const ValueBlock&(LineSet)>& solvedBlockOf) {
    ValueBlock block(board.innerLines() + 1, std::numeric_limits<Value>::min());
    if ((border | board.innerLines()) == board.allLines())
        block.back() = 0;
    for (int bit = board.innerLineCount(); bit < board.lineCount(); ++bit)
        if ((border >> bit & 1) == 0)
            tryBorderLine(board, border, bit, block, solvedBlockOf);

    std::vector<LineEffects> lines;
    lines.reserve(board.innerLineCount());
    for (int bit = 0; bit < board.innerLineCount(); ++bit)
        lines.emplace_back(board, bit);
    for (std::size_t first = block.size(); first > 0;) {
        first -= batchLength;
        std::array<const EffectOnBatch*, batchIndexBits> lowest{};
        for (int bit = 0; bit < board.innerLineCount(); ++bit) {
            const EffectOnBatch& effect = lines[bit].effectOnBatchOf(border | first);
            if (bit < batchIndexBits)
                lowest[bit] = &effect;
            else if ((first >> bit & 1) == 0)
                effect.tryLineInPositions<batchLength>(0, &block[first], &block[first | 1U << bit]);
        }
        tryLowestLines<batchIndexBits>(lowest, 0, &block[first]);
    }
    return block;
}

} // namespace puntigato::tools
