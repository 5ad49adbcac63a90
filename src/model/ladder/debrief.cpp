#include "model/ladder/debrief.h"

#include "model/coach/shared_coach.h"
#include "model/players/game_profile.h"
#include <set>

namespace puntigato {

namespace {

using coach::Fault;
using coach::Idea;

std::optional<Idea> cureFor(const coach::Comment& comment, Fault fault) {
    switch (fault) {
    case Fault::MissedWin: return Idea::Win;
    case Fault::MissedBlock: return Idea::Block;
    case Fault::MissedFork: return Idea::Fork;
    case Fault::AllowedFork: return Idea::StopFork;
    case Fault::LeftBoxes: return Idea::TakeBox;
    case Fault::NeedlessGift: return Idea::SafeLine;
    case Fault::LargerGift: return Idea::ShortestChain;
    case Fault::PairFromEnd: return Idea::OpenPair;
    case Fault::CostlyControl: return Idea::TakeAll;
    case Fault::LostControl: return Idea::WinControl;
    case Fault::TookTooMany:
        return comment.better && comment.better->reason.idea == Idea::LeaveFour ? Idea::LeaveFour
                                                                                : Idea::LeaveTwo;
    case Fault::WorseEnding: return std::nullopt;
    }
    Q_UNREACHABLE();
}

/// The coach calls it no fault in a game that was lost anyway, but a learner should hear of it.
bool failsToBlock(const GameRecord& record, int ply) {
    const auto blocks = familyOf(record.table().game).blocks;
    const Position& position = *record.positionAfter(ply);
    return blocks && !record.positionAfter(ply + 1)->isOver() &&
           !blocks(position, record.plies()[ply].move) &&
           std::ranges::any_of(position.legalMoves(), [&](Move move) { return blocks(position, move); });
}

} // namespace

const Unit* lessonFor(const GameRecord& record, const coach::Review& review, Seat seat) {
    std::set<const Unit*> lessons; // In the order of the course.
    for (int ply = 0; ply < std::ssize(review.comments); ++ply) {
        const coach::Comment& comment = review.comments[ply];
        if (record.plies()[ply].seat != seat)
            continue;
        if (const auto cure = comment.slip ? cureFor(comment, comment.slip->fault) : std::nullopt)
            lessons.insert(lessonOn(*cure));
        if (failsToBlock(record, ply))
            lessons.insert(lessonOn(Idea::Block));
    }
    return lessons.empty() ? nullptr : *lessons.begin();
}

void Debrief::start(const GameRecord& record, Seat seat) {
    constexpr std::chrono::milliseconds patience(800);
    clear();
    m_worker.start([=, this, coach = sharedCoach()](const Worker::Errand& errand) {
        errand.deliver([=, this, review = coach->review(record, errand.budget(patience))] {
            m_lesson = lessonFor(record, review, seat);
            emit found();
        });
    });
}

void Debrief::clear() {
    m_worker.cancel();
    m_lesson = nullptr;
}

} // namespace puntigato
