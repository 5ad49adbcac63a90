#include "engine/dots/book/book.h"

#include "engine/dots/joint_images.h"

#include <limits>

namespace puntigato::dots {

int hardnessOf(const Graph& graph) {
    constexpr int perTurn = 5;
    constexpr int perEndOutside = -3;
    int hardness = perTurn * graph.turns();
    for (const ChainId id : graph.chains()) {
        const Chain& chain = graph.chain(id);
        // A loop adds no hardness, so take off what was added above for the turn that opens it.
        hardness += chain.isLoop() ? -perTurn : 1;
        hardness += perEndOutside * static_cast<int>(std::ranges::count(chain.ends, outsideJoint));
    }
    return hardness;
}

bool hasBook(BoardSize size) {
    return std::ranges::count(bookBoards, uprightSize(size), &BookBoard::size) > 0;
}

bool isInBook(const Graph& graph) {
    const auto* const board =
        std::ranges::find(bookBoards, uprightSize(graph.lattice().size()), &BookBoard::size);
    return board != bookBoards.end() && hardnessOf(graph) >= board->leastHardness;
}

BookKeys::BookKeys(const Graph& graph) {
    const BoardSize size = graph.lattice().size();
    Key least = std::numeric_limits<Key>::max();
    for (const Symmetry symmetry : Symmetry::allToUpright(size))
        least = std::min(least, keyUnderSymmetry(jointImagesOf(graph.lattice(), symmetry), graph));
    const Key board = mixBits(keyOf(size.width, size.height, 0));
    position = least + board;
    kind = mixBits(board + (static_cast<Key>(graph.turns()) << 8) + static_cast<Key>(graph.boxes()));
}

int bookValue(const Graph& graph, const KeylessMap& book) {
    const BookKeys keys(graph);
    return book.at(BookKeys::keyOfRankedValue(keys.kind, book.at(keys.position))) - BookKeys::valueOffset;
}

} // namespace puntigato::dots
