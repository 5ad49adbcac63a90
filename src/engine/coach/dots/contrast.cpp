#include "engine/coach/dots/contrast.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

using enum Piece::Kind;

bool overlap(const Piece& one, const Piece& other) {
    return std::ranges::find_first_of(one.boxes, other.boxes) != one.boxes.end();
}

/// The boxes of all the pieces, sorted.
Places placesOf(const std::vector<Piece>& pieces) {
    Places boxes;
    for (const Piece& piece : pieces)
        boxes.insert(boxes.end(), piece.boxes.begin(), piece.boxes.end());
    std::ranges::sort(boxes);
    return boxes;
}

/// The long pieces of `ending` that share a box with `piece`.
std::vector<Piece> counterpartsOf(const Piece& piece, const Ending& ending) {
    std::vector<Piece> found = ending.longPieces();
    std::erase_if(found, [&](const Piece& other) { return !overlap(piece, other); });
    return found;
}

/// The sizes of the ending's short chains, sorted. A chain that the mover opens has a negative size.
std::vector<int> signedShortChainSizes(const Ending& ending) {
    std::vector<int> sizes;
    for (const Piece& piece : ending.shortPieces())
        sizes.push_back(piece.isOpenedByMover ? -piece.size() : piece.size());
    std::ranges::sort(sizes);
    return sizes;
}

bool beginsByOpening(const Ending& ending, Piece::Kind kind) {
    return !ending.pieces.empty() && ending.pieces.front().ply == 0 && ending.pieces.front().kind == kind;
}

bool takesLast(const Ending& ending) {
    const std::vector<Piece> pieces = ending.longPieces();
    return !pieces.empty() && !pieces.back().isOpenedByMover;
}

/// Why the player who opens first gets more boxes back in one ending than in the other. The same player must
/// open first in both.
Fault causeOfPrice(const Ending& worse, const Ending& better) {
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
    return takesLast(better) && !takesLast(worse) ? Fault::LastChain : Fault::WorseEnding;
}

// The loss is the sum of three parts: the short chains, the number of boxes in long pieces, and how many of
// those boxes are handed back. A part is named as the cause only if it makes up at least half of the loss.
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
            parts.push_back({inLong - inLength, causeOfPrice(worse, better)});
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
    std::erase_if(pieces, [&](const Piece& piece) {
        if (cause == Fault::ShortChains)
            return std::ranges::any_of(other.pieces, [&](const Piece& twin) {
                return twin.boxes == piece.boxes && twin.won == piece.won;
            });
        const std::vector<Piece> twins = counterpartsOf(piece, other);
        return twins.size() == 1 && twins.front().kind == piece.kind &&
               counterpartsOf(twins.front(), ending).size() == 1;
    });
    // Leave out the largest piece, from which the others have split off: marking it would cover half the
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
