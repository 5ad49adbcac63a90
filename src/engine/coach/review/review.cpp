#include "engine/coach/review/review.h"

#include <algorithm>
#include <array>

namespace puntigato::coach {
namespace {

using enum Idea;

/// From the easiest to find. The other ideas earn no praise.
constexpr std::array feats{SafeLine, ShortestChain, TakeBox,    Win,      Block, OpenPair,
                           TakeAll,  OpenLoop,      Give,       StopFork, Fork,  PrepareFork,
                           LeaveTwo, LeaveFour,     WinControl, Sacrifice};

/// Whether a rule of thumb would have avoided its slip. The rest need calculating.
bool hasRule(const Comment& comment) {
    const Fault fault = comment.slip.value_or(Slip{Fault::WorseEnding}).fault;
    return fault <= Fault::LostControl || comment.missesLoop() || fault == Fault::LoopCount ||
           fault == Fault::ChainCount;
}

} // namespace

int Review::unproved() const {
    auto count = static_cast<int>(comments.size());
    while (count > 0 && comments[count - 1].stakes)
        --count;
    return count;
}

bool Review::isExact() const {
    return std::ranges::all_of(outlooks, &Outlook::isExact) &&
           std::ranges::all_of(comments, [](const Comment& comment) { return comment.loss().has_value(); });
}

// A mistake counts before a suspicion, which might have been one; an inaccuracy surely was not. Of the
// mistakes, the later were the last chances, and are the easier to see. A beginner goes by the boxes in
// sight.
std::vector<int> Review::moments(const Whose& whose) const {
    const auto last = decisive();
    const bool isDecided = last.has_value();
    const auto weightOf = [&](int ply) {
        const Comment& comment = comments[ply];
        const Slip slip = comment.slip.value_or(Slip{});
        const int boxes = static_cast<int>(slip.places.size()) + slip.extraGift;
        if (comment.framing.stage < Stage::Control)
            return std::pair(boxes, comment.verdict == Verdict::Mistake ? 1 : 0);
        if (comment.verdict == Verdict::Mistake)
            return std::pair(hasRule(comment) || ply == last ? 4 : 3, ply);
        if (comment.verdict == Verdict::Inaccuracy)
            return std::pair(1, comment.loss().value_or(0));
        return isDecided || comment.stakes ? std::pair(1, boxes)
                                           : std::pair(2, slip.fault == Fault::LostControl ? ply : boxes);
    };
    std::vector<int> plies;
    for (int ply = static_cast<int>(comments.size()) - 1; ply >= pending; --ply)
        if (const Comment& comment = comments[ply]; comment.slip && whose(ply) &&
                                                    !comment.framing.isTooLate &&
                                                    (hasRule(comment) || comment.verdict == Verdict::Mistake))
            plies.push_back(ply);
    std::ranges::stable_sort(plies, std::greater(), weightOf);
    plies.resize(std::min(plies.size(), mostMoments));
    return plies;
}

std::optional<int> Review::finest(const Whose& whose) const {
    std::optional<int> found;
    std::tuple<std::ptrdiff_t, bool, std::size_t> highest;
    for (int ply = pending; ply < std::ssize(comments); ++ply) {
        const Comment& comment = comments[ply];
        const auto rank = std::ranges::find(feats, comment.reason.idea) - feats.begin();
        // A capture on the way to handing back is not yet the deed, which may never come.
        const bool isOnTheWay =
            !comment.reason.spared.empty() && comment.reason.spared != comment.reason.places;
        if (comment.verdict != Verdict::Best || rank == std::ssize(feats) || isOnTheWay || !whose(ply))
            continue;
        const bool isLost = comment.stakes && comment.stakes->before.sign < 0;
        if (const std::tuple merit(rank, !isLost, comment.reason.places.size()); !found || merit > highest) {
            found = ply;
            highest = merit;
        }
    }
    return found;
}

std::optional<Review::Settling> Review::controlSettled(const GameRecord& record) const {
    std::optional<Settling> found;
    for (int ply = unproved() - 1; ply >= pending; --ply) {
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

std::optional<int> Review::decisive() const {
    for (int ply = static_cast<int>(comments.size()) - 1;
         ply >= 0 && (comments[ply].stakes || comments[ply].verdict != Verdict::Unknown); --ply)
        if (comments[ply].verdict == Verdict::Mistake)
            return ply;
    return std::nullopt;
}

} // namespace puntigato::coach
