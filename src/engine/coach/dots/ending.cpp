#include "engine/coach/dots/ending.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

OpenedChain::Kind kindOf(const OfferedBoxes& gift, const Places& opened) {
    if (opened.size() < 3)
        return OpenedChain::Kind::Short;
    return gift.handBackCount() == 4 ? OpenedChain::Kind::Loop : OpenedChain::Kind::Chain;
}

} // namespace

int Ending::count(OpenedChain::Kind kind) const {
    return static_cast<int>(std::ranges::count(openedChains, kind, &OpenedChain::kind));
}

std::vector<OpenedChain> Ending::longChainsAndLoops() const {
    std::vector<OpenedChain> some = openedChains;
    std::erase_if(some, [](const OpenedChain& openedChain) { return !openedChain.isLong(); });
    return some;
}

std::vector<OpenedChain> Ending::openedShortChains() const {
    std::vector<OpenedChain> some = openedChains;
    std::erase_if(some, [](const OpenedChain& openedChain) { return openedChain.isLong(); });
    return some;
}

std::optional<bool> Ending::moverOpensFirstLongChain() const {
    const auto first = std::ranges::find_if(openedChains, &OpenedChain::isLong);
    return first == openedChains.end() ? std::nullopt : std::optional(first->isOpenedByMover);
}

int Ending::boxesToFirstOpener() const {
    const std::vector<OpenedChain> all = longChainsAndLoops();
    return (boxesIn(all) + (moverOpensFirstLongChain() == true ? 1 : -1) * marginIn(all)) / 2;
}

bool Ending::showsControlKept() const {
    return control != Control::Unknown &&
           std::ranges::all_of(longChainsAndLoops(), [&](const OpenedChain& openedChain) {
               return openedChain.isOpenedByMover == (control == Control::Opponent);
           });
}

int boxesIn(const std::vector<OpenedChain>& openedChains) {
    int boxes = 0;
    for (const OpenedChain& openedChain : openedChains)
        boxes += openedChain.size();
    return boxes;
}

int marginIn(const std::vector<OpenedChain>& openedChains) {
    int margin = 0;
    for (const OpenedChain& openedChain : openedChains)
        margin += openedChain.margin();
    return margin;
}

Ending endingOf(const DotsPosition& board, std::vector<Move> line) {
    Ending ending{std::move(line)};
    DotsPosition now = board;
    for (int ply = 0; const Move move : ending.line) {
        if (!closesBox(now, move)) {
            const OfferedBoxes gift = offeredBoxesAfter(now, move);
            Places opened;
            std::ranges::set_difference(gift.boxes, offeredBoxesOf(now).boxes, std::back_inserter(opened));
            if (!opened.empty())
                ending.openedChains.push_back({kindOf(gift, opened), opened, ply, now.turn() == board.turn(),
                                               chainsAndLoopsAmong(now, opened)});
        }
        now = now.after(move)->as<DotsPosition>();
        ++ply;
    }
    for (OpenedChain& openedChain : ending.openedChains)
        for (const dots::Box box : openedChain.boxes)
            openedChain.moversBoxes += now.boxOwner(box) == board.turn() ? 1 : 0;
    if (const auto count = chainSurveyOf(board).count) {
        const bool isFavoured =
            (ending.count(OpenedChain::Kind::Chain) % 2 == 0) == (count->seatWantingEven == board.turn());
        ending.followsLongChainRule = ending.moverOpensFirstLongChain() == !isFavoured;
    }
    return ending;
}

} // namespace puntigato::coach
