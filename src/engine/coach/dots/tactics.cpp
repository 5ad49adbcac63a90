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

OfferedBoxes haulOf(const DotsPosition& position) {
    return offeredBoxesIn(FreeLines(position));
}

OfferedBoxes haulAfter(const DotsPosition& position, Move line) {
    FreeLines lines(position);
    lines.draw(line);
    return offeredBoxesIn(lines);
}

Shape shapeOf(const DotsPosition& position, const Places& boxes) {
    const auto isAmong = [&](Box box) { return std::ranges::count(boxes, box) > 0; };
    if (std::ranges::any_of(boxes, [&](Box box) { return position.sidesDrawn(box) < 2; }))
        return Shape::Scattered;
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
        return Shape::Scattered;
    return links == 2 * boxes.size() ? Shape::Loop : Shape::Chain;
}

bool closesBox(const DotsPosition& position, Move line) {
    return position.after(line)->score(position.turn()) > position.score(position.turn());
}

bool handsBack(const DotsPosition& position, Move line) {
    const OfferedBoxes before = haulOf(position);
    const OfferedBoxes after = haulAfter(position, line);
    return before.handBackCount() > 0 && before.size() == before.handBackCount() &&
           after.boxes == before.boxes && after.handBackCount() == 0;
}

DotsPosition afterSureCaptures(DotsPosition board) {
    while (const auto line = haulOf(board).offer.sureCapture)
        board = board.after(*line)->as<DotsPosition>();
    return board;
}

std::vector<Option> optionsOf(const DotsPosition& position) {
    const FreeLines lines(position);
    const Offer offer = offeredBoxesIn(lines).offer;
    if (offer.sureCapture)
        return {{*offer.sureCapture, 0}};
    if (offer.choice)
        return {{offer.choice->take, 0}, {offer.choice->decline, offer.choice->boxes}};

    const Survey survey = surveyOf(position);
    std::vector<Option> options;
    options.reserve(survey.safeLines.size() + survey.runs.size());
    for (const Move line : survey.safeLines)
        options.push_back({line, 0});
    for (const Run& run : survey.runs) {
        Move line = lines.exit(run.boxes.front());
        if (run.boxes.size() > 1 && lines.across(line, run.boxes[0]) != run.boxes[1])
            line = lines.exit(run.boxes.front(), line); // A pair is never better opened from an end.
        options.push_back({line, haulAfter(position, line).size()});
    }
    std::ranges::stable_sort(options, {}, &Option::gift);
    return options;
}

std::vector<Move> linesOf(const std::vector<Option>& options) {
    std::vector<Move> lines(options.size());
    std::ranges::transform(options, lines.begin(), &Option::line);
    return lines;
}

std::optional<Slip> needlessGift(const DotsPosition& position, Move line) {
    if (closesBox(position, line) || handsBack(position, line))
        return std::nullopt;
    const OfferedBoxes gift = haulAfter(position, line);
    if (const OfferedBoxes left = haulOf(position); left.size() > 0)
        return Slip{.fault = Fault::LeftBoxes, .places = left.boxes, .extraGift = gift.size() - left.size()};
    const int least = gift.size() == 0 ? 0 : optionsOf(position).front().gift;
    // When only long chains and loops are left, opening a loop is no slip: it is often the cheapest choice,
    // whatever its size.
    if (gift.size() == least || (least >= 3 && gift.handBackCount() == 4))
        return std::nullopt;
    return Slip{least == 0 ? Fault::NeedlessGift : Fault::LargerGift, gift.boxes};
}

} // namespace puntigato::coach
