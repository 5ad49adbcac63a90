#include "engine/dots/book/book.h"

#include "engine/dots/joint_images.h"

#include <limits>

namespace puntigato::dots {

int hardnessOf(const Graph& graph) {
    constexpr int hardnessPerTurn = 5;
    constexpr int hardnessPerEndOutside = -3;
    int hardness = hardnessPerTurn * graph.turns();
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        // The loop's turn was counted above, but a loop adds no hardness, so take that amount off again.
        hardness += chain.isLoop() ? -hardnessPerTurn : 1;
        hardness += hardnessPerEndOutside * static_cast<int>(std::ranges::count(chain.ends, outsideJoint));
    }
    return hardness;
}

bool hasBook(BoardSize size) {
    return std::ranges::count(bookBoards, uprightSize(size), &BookBoard::size) > 0;
}

bool isInBook(const Graph& graph) {
    const auto* const board =
        std::ranges::find(bookBoards, uprightSize(graph.lattice().size()), &BookBoard::size);
    return board != bookBoards.end() && hardnessOf(graph) >= board->minHardness;
}

BookKeys::BookKeys(const Graph& graph) {
    const BoardSize size = graph.lattice().size();
    Key lowestKey = std::numeric_limits<Key>::max();
    for (const Symmetry symmetry : Symmetry::allToUpright(size))
        lowestKey = std::min(lowestKey, keyUnderSymmetry(jointImagesOf(graph.lattice(), symmetry), graph));
    const Key board = mixBits(keyOf(size.width, size.height, 0));
    position = lowestKey + board;
    kind = mixBits(board + (static_cast<Key>(graph.turns()) << 8) + static_cast<Key>(graph.boxes()));
}

int bookValue(const Graph& graph, const KeylessMap& book) {
    const BookKeys keys(graph);
    return book.at(BookKeys::keyOfRankedValue(keys.kind, book.at(keys.position))) - BookKeys::valueOffset;
}

} // namespace puntigato::dots
