#include "model/ladder/debrief.h"

#include "model/coach/shared_coach.h"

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

} // namespace

const Unit* lessonFor(const GameRecord& record, const coach::Review& review, Seat seat) {
    const Unit* first = nullptr;
    for (std::size_t ply = 0; ply < review.comments.size(); ++ply) {
        const coach::Comment& comment = review.comments[ply];
        const auto cure = comment.slip && record.plies()[ply].seat == seat
                              ? cureFor(comment, comment.slip->fault)
                              : std::nullopt;
        if (const Unit* lesson = cure ? lessonOn(*cure) : nullptr; lesson && (!first || lesson < first))
            first = lesson;
    }
    return first;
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
