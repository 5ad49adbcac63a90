#include "engine/coach/dots/contrast.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

using enum OpenedChain::Kind;

bool shareABox(const OpenedChain& one, const OpenedChain& other) {
    return std::ranges::find_first_of(one.boxes, other.boxes) != one.boxes.end();
}

/// The boxes of all the given chains and loops, sorted.
Places sortedBoxesOf(const std::vector<OpenedChain>& openedChains) {
    Places boxes;
    for (const OpenedChain& openedChain : openedChains)
        boxes.insert(boxes.end(), openedChain.boxes.begin(), openedChain.boxes.end());
    std::ranges::sort(boxes);
    return boxes;
}

/// The long chains and loops of `ending` that share a box with `openedChain`.
std::vector<OpenedChain> counterpartsOf(const OpenedChain& openedChain, const Ending& ending) {
    std::vector<OpenedChain> found = ending.longChainsAndLoops();
    std::erase_if(found, [&](const OpenedChain& other) { return !shareABox(openedChain, other); });
    return found;
}

/// The sizes of the ending's short chains, sorted. A chain that the mover opens has a negative size.
std::vector<int> signedShortChainSizes(const Ending& ending) {
    std::vector<int> sizes;
    for (const OpenedChain& openedChain : ending.openedShortChains())
        sizes.push_back(openedChain.isOpenedByMover ? -openedChain.size() : openedChain.size());
    std::ranges::sort(sizes);
    return sizes;
}

bool beginsByOpening(const Ending& ending, OpenedChain::Kind kind) {
    return !ending.openedChains.empty() && ending.openedChains.front().ply == 0 &&
           ending.openedChains.front().kind == kind;
}

bool moverTakesLastLongChain(const Ending& ending) {
    const std::vector<OpenedChain> openedChains = ending.longChainsAndLoops();
    return !openedChains.empty() && !openedChains.back().isOpenedByMover;
}

/// Finds why control costs more boxes in one ending than in the other. The same player must open the first
/// long chain or loop in both endings.
Fault causeOfControlCost(const Ending& worse, const Ending& better) {
    const auto explains = [&](OpenedChain::Kind kind) {
        return (worse.count(kind) <=> better.count(kind)) ==
               (worse.boxesToFirstOpener() <=> better.boxesToFirstOpener());
    };
    if (explains(Loop))
        return Fault::LoopCount;
    if (explains(Chain))
        return Fault::ChainCount;
    if (beginsByOpening(worse, Chain) && beginsByOpening(better, Loop) && worse.showsControlKept() &&
        worse.longChainsAndLoops().back().kind == Loop)
        return Fault::ChainBeforeLoop;
    return moverTakesLastLongChain(better) && !moverTakesLastLongChain(worse) ? Fault::LastChain
                                                                              : Fault::WorseEnding;
}

// Finds why the mover gets fewer boxes in `worse` than in `better`. The difference is the sum of three parts:
// the boxes won in short chains, the total size of the long chains and loops, and how many of their boxes are
// handed back. A part is named as the cause only if it makes up at least half of the difference.
Fault mainCauseOfLoss(const Ending& worse, const Ending& better) {
    struct Part {
        int loss;
        Fault cause;
    };
    const int inShort = marginIn(better.openedShortChains()) - marginIn(worse.openedShortChains());
    const int inLong = marginIn(better.longChainsAndLoops()) - marginIn(worse.longChainsAndLoops());
    std::vector<Part> parts;
    if (worse.moverOpensFirstLongChain() == true && better.moverOpensFirstLongChain() == false) {
        const bool flips = worse.control == Control::Opponent && better.control == Control::Mover;
        parts.push_back({inLong, flips ? Fault::LostControl : Fault::OpensFirst});
    } else if (worse.moverOpensFirstLongChain() != false || better.moverOpensFirstLongChain() != true) {
        const int side =
            worse.moverOpensFirstLongChain() == true || better.moverOpensFirstLongChain() == true ? -1 : 1;
        const int inLength =
            side * (boxesIn(better.longChainsAndLoops()) - boxesIn(worse.longChainsAndLoops()));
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

Places Contrast::boxesShowingCauseIn(const Ending& ending) const {
    const Ending& other = otherThan(ending);
    std::vector<OpenedChain> openedChains =
        cause == Fault::ShortChains ? ending.openedShortChains() : ending.longChainsAndLoops();
    if (cause == Fault::WorseEnding || openedChains.empty())
        return {};
    if (cause == Fault::ChainBeforeLoop || cause == Fault::LastChain)
        return openedChains.back().boxes;
    if (cause == Fault::ChainLength) {
        Places boxes;
        std::ranges::set_difference(sortedBoxesOf(openedChains), sortedBoxesOf(other.longChainsAndLoops()),
                                    std::back_inserter(boxes));
        return boxes;
    }
    std::erase_if(openedChains, [&](const OpenedChain& openedChain) {
        if (cause == Fault::ShortChains)
            return std::ranges::any_of(other.openedChains, [&](const OpenedChain& twin) {
                return twin.boxes == openedChain.boxes && twin.moversBoxes == openedChain.moversBoxes;
            });
        const std::vector<OpenedChain> twins = counterpartsOf(openedChain, other);
        return twins.size() == 1 && twins.front().kind == openedChain.kind &&
               counterpartsOf(twins.front(), ending).size() == 1;
    });
    // If several chains differ between the two endings, leave out the largest. The others have split off from
    // it, and highlighting it too would cover half the board.
    if (cause != Fault::ShortChains && openedChains.size() > 1)
        openedChains.erase(std::ranges::max_element(openedChains, {}, [](const OpenedChain& each) {
            return std::pair(each.kind == Chain, each.size());
        }));
    return sortedBoxesOf(openedChains);
}

Contrast contrastOf(Ending worse, Ending better) {
    const Fault cause = mainCauseOfLoss(worse, better);
    return {std::move(worse), std::move(better), cause};
}

} // namespace puntigato::coach
