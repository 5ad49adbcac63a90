#include "study/course/remedy.h"

#include "play/players/game_profile.h"

namespace puntigato {
namespace {

using coach::Fault;

/// The id of the lesson that teaches how to avoid the fault; an empty string if there is none.
const char* lessonIdFor(const coach::MoveComment& comment, Fault fault) {
    switch (fault) {
    case Fault::MissedWin: return "win";
    case Fault::MissedBlock: return "block";
    case Fault::MissedFork: return "fork";
    case Fault::AllowedFork: return "stop-fork";
    case Fault::LeftBoxes: return "first-box";
    case Fault::NeedlessGift: return "safe-lines";
    case Fault::LargerGift: return "shortest";
    case Fault::PairFromEnd: return "pairs";
    case Fault::CostlyControl:
    case Fault::NeedlessHandback: return "take-all";
    case Fault::TookTooMany:
    case Fault::LeftChoice:
        return comment.better && comment.better->reason.idea == coach::Idea::LeaveFour ? "loops"
                                                                                       : "leave-two";
    case Fault::ChainBeforeLoop: return "loops";
    case Fault::LostControl: return "long-chain-rule";
    case Fault::OpensFirst: return "steering";
    case Fault::ShortChains: return "short-chains";
    case Fault::LoopCount:
    case Fault::ChainCount:
    case Fault::ChainLength:
    case Fault::LastChain: return "dear-control";
    case Fault::WorseEnding: return "";
    }
    Q_UNREACHABLE();
}

/// Whether the move fails to block the opponent's three in a row. The coach finds no fault in that if the
/// game was lost anyway, but a learner should still be told.
bool failsToBlock(const GameRecord& record, int ply) {
    const auto blocks = familyOf(record.table().game).blocksWin;
    const Position& position = *record.positionAfter(ply);
    return blocks && !record.positionAfter(ply + 1)->isOver() &&
           !blocks(position, record.plies()[ply].move) &&
           std::ranges::any_of(position.legalMoves(), [&](Move move) { return blocks(position, move); });
}

} // namespace

const Unit* lessonForSlip(const coach::MoveComment& comment) {
    if (comment.better && comment.better->isSacrifice())
        return lessonWithId("sacrifice");
    if (comment.missesLoop())
        return lessonWithId("loops");
    return comment.slip ? lessonWithId(lessonIdFor(comment, comment.slip->fault)) : nullptr;
}

const Unit* lessonForReview(const GameRecord& record, const coach::Review& review,
                            const coach::Review::PlyFilter& isSelected) {
    const Unit* lesson = nullptr;
    for (const int ply : review.keyMoments(isSelected))
        lesson = lesson ? lesson : lessonForSlip(review.comments[ply]);
    for (int ply = 0; ply < std::ssize(review.comments); ++ply)
        if (isSelected(ply) && failsToBlock(record, ply) && lesson != lessonWithId("win"))
            return lessonWithId("block");
    return lesson;
}

} // namespace puntigato
