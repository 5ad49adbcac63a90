#include "engine/coach/dots/tactics.h"

#include "engine/coach/dots/chains.h"

#include <algorithm>
#include <set>

namespace puntigato::coach {
namespace {

using namespace dots;

OfferedBoxes offeredBoxesIn(const FreeLines& lines) {
    FreeLines left = lines;
    OfferedBoxes offeredBoxes{{}, takeOffer(left)};
    for (Box box = 0; box < lines.lattice().boxCount(); ++box)
        if (lines.freeSides(box) > 0 && left.freeSides(box) == 0)
            offeredBoxes.boxes.push_back(box);
    return offeredBoxes;
}

} // namespace

OfferedBoxes offeredBoxesOf(const DotsPosition& position) {
    return offeredBoxesIn(FreeLines(position));
}

OfferedBoxes offeredBoxesAfter(const DotsPosition& position, Move line) {
    FreeLines lines(position);
    lines.draw(line);
    return offeredBoxesIn(lines);
}

BoxesShape shapeOf(const DotsPosition& position, const Places& boxes) {
    const auto isAmong = [&](Box box) { return std::ranges::count(boxes, box) > 0; };
    if (std::ranges::any_of(boxes, [&](Box box) { return position.sidesDrawn(box) < 2; }))
        return BoxesShape::Scattered;
    const Lattice& lattice = position.lattice();
    std::set<Box> reached{boxes.front()};
    std::size_t links = 0;
    for (Places pending{boxes.front()}; !pending.empty();) {
        const Box box = pending.back();
        pending.pop_back();
        for (const Move side : lattice.sides(box)) {
            const auto [one, other] = lattice.boxesBeside(side);
            const Box next = one == box ? other : one;
            if (position.lineOwner(side) || !isAmong(next))
                continue;
            ++links;
            if (reached.insert(next).second)
                pending.push_back(next);
        }
    }
    if (reached.size() < boxes.size())
        return BoxesShape::Scattered;
    return links == 2 * boxes.size() ? BoxesShape::Loop : BoxesShape::Chain;
}

bool closesBox(const DotsPosition& position, Move line) {
    return position.after(line)->score(position.turn()) > position.score(position.turn());
}

bool handsBack(const DotsPosition& position, Move line) {
    const OfferedBoxes before = offeredBoxesOf(position);
    const OfferedBoxes after = offeredBoxesAfter(position, line);
    return before.handBackCount() > 0 && before.size() == before.handBackCount() &&
           after.boxes == before.boxes && after.handBackCount() == 0;
}

DotsPosition afterSureCaptures(DotsPosition board) {
    while (const auto line = offeredBoxesOf(board).offer.sureCapture)
        board = board.after(*line)->as<DotsPosition>();
    return board;
}

std::vector<CandidateLine> candidateLinesOf(const DotsPosition& position) {
    const FreeLines lines(position);
    const Offer offer = offeredBoxesIn(lines).offer;
    if (offer.sureCapture)
        return {{*offer.sureCapture, 0}};
    if (offer.choice)
        return {{offer.choice->takingLine, 0}, {offer.choice->handBackLine, offer.choice->boxes}};

    const ChainSurvey survey = chainSurveyOf(position);
    std::vector<CandidateLine> options;
    options.reserve(survey.safeLines.size() + survey.runs.size());
    for (const Move line : survey.safeLines)
        options.push_back({line, 0});
    for (const ChainOrLoop& run : survey.runs) {
        Move line = lines.findFreeSide(run.boxes.front());
        // Choose the line between the first two boxes. For a chain of two, that line is never worse than one
        // at an end.
        if (run.boxes.size() > 1 && lines.boxAcross(line, run.boxes[0]) != run.boxes[1])
            line = lines.findFreeSide(run.boxes.front(), line);
        options.push_back({line, offeredBoxesAfter(position, line).size()});
    }
    std::ranges::stable_sort(options, {}, &CandidateLine::gift);
    return options;
}

std::vector<Move> linesOf(const std::vector<CandidateLine>& options) {
    std::vector<Move> lines(options.size());
    std::ranges::transform(options, lines.begin(), &CandidateLine::line);
    return lines;
}

std::optional<Slip> obviousSlipOf(const DotsPosition& position, Move line) {
    if (closesBox(position, line) || handsBack(position, line))
        return std::nullopt;
    const OfferedBoxes gift = offeredBoxesAfter(position, line);
    if (const OfferedBoxes left = offeredBoxesOf(position); left.size() > 0)
        return Slip{.fault = Fault::LeftBoxes, .places = left.boxes, .extraGift = gift.size() - left.size()};
    const int smallestGift = gift.size() == 0 ? 0 : candidateLinesOf(position).front().gift;
    // When only long chains and loops are left, opening a loop is no slip: it is often the cheapest choice,
    // whatever its size.
    if (gift.size() == smallestGift || (smallestGift >= 3 && gift.handBackCount() == 4))
        return std::nullopt;
    return Slip{smallestGift == 0 ? Fault::NeedlessGift : Fault::LargerGift, gift.boxes};
}

} // namespace puntigato::coach
