#include "engine/coach/dots/contrast.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

using enum Piece::Kind;

bool overlap(const Piece& one, const Piece& other) {
    return std::ranges::find_first_of(one.boxes, other.boxes) != one.boxes.end();
}

/// The boxes of all the given chains and loops, sorted.
Places placesOf(const std::vector<Piece>& pieces) {
    Places boxes;
    for (const Piece& openedChain : pieces)
        boxes.insert(boxes.end(), openedChain.boxes.begin(), openedChain.boxes.end());
    std::ranges::sort(boxes);
    return boxes;
}

/// The long chains and loops of `ending` that share a box with `openedChain`.
std::vector<Piece> counterpartsOf(const Piece& openedChain, const Ending& ending) {
    std::vector<Piece> found = ending.longPieces();
    std::erase_if(found, [&](const Piece& other) { return !overlap(openedChain, other); });
    return found;
}

/// The sizes of the ending's short chains, sorted. A chain that the mover opens has a negative size.
std::vector<int> signedShortChainSizes(const Ending& ending) {
    std::vector<int> sizes;
    for (const Piece& openedChain : ending.shortPieces())
        sizes.push_back(openedChain.isOpenedByMover ? -openedChain.size() : openedChain.size());
    std::ranges::sort(sizes);
    return sizes;
}

bool beginsByOpening(const Ending& ending, Piece::Kind kind) {
    return !ending.pieces.empty() && ending.pieces.front().ply == 0 && ending.pieces.front().kind == kind;
}

bool moverTakesLastLongChain(const Ending& ending) {
    const std::vector<Piece> pieces = ending.longPieces();
    return !pieces.empty() && !pieces.back().isOpenedByMover;
}

/// Finds why control costs more boxes in one ending than in the other. The same player must open the first
/// long chain or loop in both endings.
Fault causeOfControlCost(const Ending& worse, const Ending& better) {
    const auto explains = [&](Piece::Kind kind) {
        return (worse.count(kind) <=> better.count(kind)) ==
               (worse.boxesToFirstOpener() <=> better.boxesToFirstOpener());
    };
    if (explains(Loop))
        return Fault::LoopCount;
    if (explains(Chain))
        return Fault::ChainCount;
    if (beginsByOpening(worse, Chain) && beginsByOpening(better, Loop) && worse.showsControlKept() &&
        worse.longPieces().back().kind == Loop)
        return Fault::ChainBeforeLoop;
    return moverTakesLastLongChain(better) && !moverTakesLastLongChain(worse) ? Fault::LastChain
                                                                              : Fault::WorseEnding;
}

// The loss is the sum of three parts: the boxes won in short chains, the number of boxes in long chains and
// loops, and how many of those boxes are handed back. A part is named as the cause only if it makes up at
// least half of the loss.
Fault causeOf(const Ending& worse, const Ending& better) {
    struct Part {
        int loss;
        Fault cause;
    };
    const int inShort = marginIn(better.shortPieces()) - marginIn(worse.shortPieces());
    const int inLong = marginIn(better.longPieces()) - marginIn(worse.longPieces());
    std::vector<Part> parts;
    if (worse.opensFirst() == true && better.opensFirst() == false) {
        const bool flips = worse.control == Control::Opponent && better.control == Control::Mover;
        parts.push_back({inLong, flips ? Fault::LostControl : Fault::OpensFirst});
    } else if (worse.opensFirst() != false || better.opensFirst() != true) {
        const int side = worse.opensFirst() == true || better.opensFirst() == true ? -1 : 1;
        const int inLength = side * (boxesIn(better.longPieces()) - boxesIn(worse.longPieces()));
        if (inLong > inLength)
            parts.push_back({inLong - inLength, causeOfControlCost(worse, better)});
        parts.push_back({inLength, Fault::ChainLength});
    }
    if (signedShortChainSizes(worse) != signedShortChainSizes(better))
        parts.push_back({inShort, Fault::ShortChains});
    std::ranges::stable_sort(parts, std::greater(), &Part::loss);
    for (const auto [loss, cause] : parts)
        if (cause != Fault::WorseEnding && loss > 0 && 2 * loss >= inShort + inLong)
            return cause;
    return Fault::WorseEnding;
}

} // namespace

Places Contrast::differenceIn(const Ending& ending) const {
    const Ending& other = otherThan(ending);
    std::vector<Piece> pieces = cause == Fault::ShortChains ? ending.shortPieces() : ending.longPieces();
    if (cause == Fault::WorseEnding || pieces.empty())
        return {};
    if (cause == Fault::ChainBeforeLoop || cause == Fault::LastChain)
        return pieces.back().boxes;
    if (cause == Fault::ChainLength) {
        Places boxes;
        std::ranges::set_difference(placesOf(pieces), placesOf(other.longPieces()),
                                    std::back_inserter(boxes));
        return boxes;
    }
    std::erase_if(pieces, [&](const Piece& openedChain) {
        if (cause == Fault::ShortChains)
            return std::ranges::any_of(other.pieces, [&](const Piece& twin) {
                return twin.boxes == openedChain.boxes && twin.won == openedChain.won;
            });
        const std::vector<Piece> twins = counterpartsOf(openedChain, other);
        return twins.size() == 1 && twins.front().kind == openedChain.kind &&
               counterpartsOf(twins.front(), ending).size() == 1;
    });
    // Leave out the largest chain, from which the others have split off: marking it would cover half the
    // board.
    if (cause != Fault::ShortChains && pieces.size() > 1)
        pieces.erase(std::ranges::max_element(
            pieces, {}, [](const Piece& each) { return std::pair(each.kind == Chain, each.size()); }));
    return placesOf(pieces);
}

Contrast contrastOf(Ending worse, Ending better) {
    const Fault cause = causeOf(worse, better);
    return {std::move(worse), std::move(better), cause};
}

} // namespace puntigato::coach
