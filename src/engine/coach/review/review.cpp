#include "engine/coach/review/review.h"

#include <algorithm>
#include <array>

namespace puntigato::coach {
namespace {

using enum Idea;

/// The ideas that earn praise, from the easiest to find to the hardest. `Give` is not one of them: a gift
/// that is larger than it need be may be a best move only because every other move does as badly.
constexpr std::array praisedIdeas{SafeLine,    ShortestChain, TakeBox,   Win,        Block,
                                  OpenPair,    TakeAll,       OpenLoop,  StopFork,   Fork,
                                  PrepareFork, LeaveTwo,      LeaveFour, WinControl, Sacrifice};

/// Whether a rule of thumb would have been enough to avoid the move's slip, with no calculation.
bool breaksRuleOfThumb(const MoveComment& comment) {
    const Fault fault = comment.slip.value_or(Slip{Fault::WorseEnding}).fault;
    return fault <= Fault::LostControl || comment.missesLoop() || fault == Fault::LoopCount ||
           fault == Fault::ChainCount;
}

} // namespace

int Review::unprovedPlyCount() const {
    auto count = static_cast<int>(comments.size());
    while (count > 0 && comments[count - 1].marginChange)
        --count;
    return count;
}

bool Review::isExact() const {
    return std::ranges::all_of(outlooks, &Outlook::isExact) &&
           std::ranges::all_of(comments,
                               [](const MoveComment& comment) { return comment.loss().has_value(); });
}

// The order depends on the listener's stage. Below `Stage::Control`, the slips that concern the most boxes
// come first, since a beginner can see their size. From `Stage::Control` on, proved mistakes come first.
// Unproved slips follow, since they might be mistakes, and inaccuracies come last. A later mistake goes
// before an earlier one, because it was nearer to the player's last chance and is easier to see.
std::vector<int> Review::keyMoments(const PlyFilter& isSelected) const {
    const auto last = decisiveMistake();
    const bool isDecided = last.has_value();
    const auto weightOf = [&](int ply) {
        const MoveComment& comment = comments[ply];
        const Slip slip = comment.slip.value_or(Slip{});
        const int boxes = static_cast<int>(slip.places.size()) + slip.extraGift;
        if (comment.wordingContext.stage < Stage::Control)
            return std::pair(boxes, comment.verdict == Verdict::Mistake ? 1 : 0);
        if (comment.verdict == Verdict::Mistake)
            return std::pair(breaksRuleOfThumb(comment) || ply == last ? 4 : 3, ply);
        if (comment.verdict == Verdict::Inaccuracy)
            return std::pair(1, comment.loss().value_or(0));
        return isDecided || comment.marginChange
                   ? std::pair(1, boxes)
                   : std::pair(2, slip.fault == Fault::LostControl ? ply : boxes);
    };
    std::vector<int> plies;
    for (int ply = static_cast<int>(comments.size()) - 1; ply >= unsearchedPlyCount; --ply)
        if (const MoveComment& comment = comments[ply];
            comment.slip && isSelected(ply) && !comment.wordingContext.wasAlreadyLost &&
            (breaksRuleOfThumb(comment) || comment.verdict == Verdict::Mistake))
            plies.push_back(ply);
    std::ranges::stable_sort(plies, std::greater(), weightOf);
    plies.resize(std::min(plies.size(), maxKeyMoments));
    return plies;
}

std::optional<int> Review::hardestBestMove(const PlyFilter& isSelected) const {
    std::optional<int> found;
    std::tuple<std::ptrdiff_t, bool, std::size_t> highest;
    for (int ply = unsearchedPlyCount; ply < std::ssize(comments); ++ply) {
        const MoveComment& comment = comments[ply];
        const auto rank = std::ranges::find(praisedIdeas, comment.reason.idea) - praisedIdeas.begin();
        // When the best plan is to take some boxes and hand the last ones back, praise only the move that
        // hands back. The captures before it prove nothing, since the player may still go on to take every
        // box.
        const bool isBeforeHandback =
            !comment.reason.handedBack.empty() && comment.reason.handedBack != comment.reason.places;
        if (comment.verdict != Verdict::Best || rank == std::ssize(praisedIdeas) || isBeforeHandback ||
            !isSelected(ply))
            continue;
        const bool isLost = comment.marginChange && comment.marginChange->before.sign < 0;
        if (const std::tuple merit(rank, !isLost, comment.reason.places.size()); !found || merit > highest) {
            found = ply;
            highest = merit;
        }
    }
    return found;
}

std::optional<Review::SettledControl> Review::whenControlSettled(const GameRecord& record) const {
    std::optional<SettledControl> found;
    for (int ply = unprovedPlyCount() - 1; ply >= unsearchedPlyCount; --ply) {
        const Control control = comments[ply].reason.control;
        if (control == Control::Unknown)
            continue;
        const Seat mover = record.plies()[ply].seat;
        const Seat controller = control == Control::Mover ? mover : 1 - mover;
        if (found && found->controller != controller)
            break;
        found = {ply, controller};
    }
    return found;
}

std::optional<int> Review::decisiveMistake() const {
    for (int ply = static_cast<int>(comments.size()) - 1;
         ply >= 0 && (comments[ply].marginChange || comments[ply].verdict != Verdict::Unknown); --ply)
        if (comments[ply].verdict == Verdict::Mistake)
            return ply;
    return std::nullopt;
}

} // namespace puntigato::coach
