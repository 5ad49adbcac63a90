#include "engine/coach/dots/ending.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

Piece::Kind kindOf(const OfferedBoxes& gift, const Places& opened) {
    if (opened.size() < 3)
        return Piece::Kind::Short;
    return gift.handBackCount() == 4 ? Piece::Kind::Loop : Piece::Kind::Chain;
}

} // namespace

int Ending::count(Piece::Kind kind) const {
    return static_cast<int>(std::ranges::count(pieces, kind, &Piece::kind));
}

std::vector<Piece> Ending::longPieces() const {
    std::vector<Piece> some = pieces;
    std::erase_if(some, [](const Piece& openedChain) { return !openedChain.isLong(); });
    return some;
}

std::vector<Piece> Ending::shortPieces() const {
    std::vector<Piece> some = pieces;
    std::erase_if(some, [](const Piece& openedChain) { return openedChain.isLong(); });
    return some;
}

std::optional<bool> Ending::opensFirst() const {
    const auto first = std::ranges::find_if(pieces, &Piece::isLong);
    return first == pieces.end() ? std::nullopt : std::optional(first->isOpenedByMover);
}

int Ending::boxesToFirstOpener() const {
    const std::vector<Piece> all = longPieces();
    return (boxesIn(all) + (opensFirst() == true ? 1 : -1) * marginIn(all)) / 2;
}

bool Ending::showsControlKept() const {
    return control != Control::Unknown && std::ranges::all_of(longPieces(), [&](const Piece& openedChain) {
               return openedChain.isOpenedByMover == (control == Control::Opponent);
           });
}

int boxesIn(const std::vector<Piece>& pieces) {
    int boxes = 0;
    for (const Piece& openedChain : pieces)
        boxes += openedChain.size();
    return boxes;
}

int marginIn(const std::vector<Piece>& pieces) {
    int margin = 0;
    for (const Piece& openedChain : pieces)
        margin += openedChain.margin();
    return margin;
}

Ending endingOf(const DotsPosition& board, std::vector<Move> line) {
    Ending ending{std::move(line)};
    DotsPosition now = board;
    for (int ply = 0; const Move move : ending.line) {
        if (!closesBox(now, move)) {
            const OfferedBoxes gift = haulAfter(now, move);
            Places opened;
            std::ranges::set_difference(gift.boxes, haulOf(now).boxes, std::back_inserter(opened));
            if (!opened.empty())
                ending.pieces.push_back({kindOf(gift, opened), opened, ply, now.turn() == board.turn(),
                                         chainsAndLoopsAmong(now, opened)});
        }
        now = now.after(move)->as<DotsPosition>();
        ++ply;
    }
    for (Piece& openedChain : ending.pieces)
        for (const dots::Box box : openedChain.boxes)
            openedChain.won += now.boxOwner(box) == board.turn() ? 1 : 0;
    if (const auto count = surveyOf(board).count) {
        const bool isFavoured =
            (ending.count(Piece::Kind::Chain) % 2 == 0) == (count->wantsEven == board.turn());
        ending.followsCount = ending.opensFirst() == !isFavoured;
    }
    return ending;
}

} // namespace puntigato::coach
