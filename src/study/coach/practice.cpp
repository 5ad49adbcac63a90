#include "study/coach/practice.h"

#include "engine/coach/stages.h"
#include "study/coach/shared_coach.h"

namespace puntigato {
namespace {

constexpr std::chrono::seconds playOutTimeLimit(2);

} // namespace

Practice::Practice() {
    m_moveTimer.setSingleShot(true);
    connect(&m_moveTimer, &QTimer::timeout, this, &Practice::playQueued);
    connect(&m_referee, &Referee::moved, this, &Practice::judgeMove);
}

void Practice::open(Match match) {
    resetToWatching();
    match.rolls.clear();
    match.purpose = MatchPurpose::Game;
    for (Seat seat = 0; seat < match.setup.seats(); ++seat)
        m_referee.setOccupant(seat, this);
    m_referee.resume(match);
}

void Practice::show(GameRecord record, int ply) {
    resetToWatching();
    record.seek(ply);
    m_referee.setRecord(record);
}

void Practice::pose(Goal goal, std::chrono::milliseconds timeLimit, std::vector<Move> answers) {
    m_answers = std::move(answers);
    m_startSeatAndPly = {position().turn(), m_referee.record().ply()};
    m_goal = goal;
    m_timeLimit = timeLimit;
    m_phase = Phase::Asking;
    emit changed();
}

void Practice::takeBack() {
    if (m_phase != Phase::Refuted)
        return;
    const coach::CoachPtr kept = m_coach;
    show(m_referee.record(), m_attemptSeatAndPly.ply);
    m_coach = kept;
    m_phase = Phase::Asking;
    emit changed();
}

void Practice::playOut(std::optional<Move> first) {
    if (first)
        m_referee.play(m_referee.turn(), *first);
    m_hasPlayedOn = !first;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, from = m_referee.position()](const Worker::JobContext& context) {
        context.deliver(
            [this, line = coach->playOut(from, context.budget(playOutTimeLimit))] { queueMoves(line); });
    });
    emit changed();
}

void Practice::requestMove(Referee& referee) {
    if (m_queuedMoves.empty())
        return;
    const auto turn = referee.record().turnEndingAt(referee.record().ply());
    const bool goesOn = !turn.empty() && turn.back().seat == position().turn();
    m_moveTimer.start(goesOn ? referee.pace().delayBeforeMove(static_cast<int>(turn.size()))
                             : referee.pace().replyDelay * 3 / 2);
}

void Practice::resetToWatching() {
    m_worker.cancel();
    m_moveTimer.stop();
    m_queuedMoves.clear();
    m_comment.reset();
    m_coach.reset();
    m_winsByLess = false;
    m_hasPlayedOn = false;
    m_phase = Phase::Watching;
}

void Practice::judgeMove(const Ply& ply) {
    if (m_phase != Phase::Asking)
        return;
    m_attemptSeatAndPly = {ply.seat, m_referee.record().ply() - 1};
    m_attempt = ply.move;
    // After the first right move, further captures need no verdict.
    if (m_goal == Goal::Boxes && ply.points > 0 && m_comment) {
        m_phase = Phase::Waiting;
        m_worker.start(
            [this](const Worker::JobContext& context) { context.deliver([this] { finishOrAskAgain(); }); });
        return;
    }
    m_comment.reset();
    m_hasPlayedOn = false;
    m_phase = Phase::Waiting;
    m_coach = sharedCoach();
    m_worker.start([this, coach = m_coach, asked = m_referee.record().positionAfter(m_attemptSeatAndPly.ply),
                    attempt = ply.move, goal = m_goal,
                    timeLimit = m_timeLimit](const Worker::JobContext& context) {
        const coach::MoveComment comment = coach->judgeMove(*asked, attempt, context.budget(timeLimit));
        const auto line =
            comment.slip || goal == Goal::Game
                ? coach->playOut(asked->after(attempt),
                                 context.budget(std::min<MachinePace::Duration>(timeLimit, playOutTimeLimit)))
                : std::vector<Move>();
        context.deliver([=, this] { acceptOrRefute(comment, line); });
    });
    emit changed();
}

bool Practice::isAccepted(const coach::MoveComment& comment) const {
    if (!comment.slip)
        return true;
    // A beginner cannot tell who is winning, so ignore the result: only a slip that they could see fails the
    // move.
    if (m_strictness == Strictness::Learner && m_stage < coach::Stage::Control)
        return !fittedToStage(comment, m_stage).slip;
    return (m_strictness != Strictness::Best && comment.marginChange &&
            comment.marginChange->after.sign > 0) ||
           (m_strictness == Strictness::Learner && !fittedToStage(comment, m_stage).slip);
}

coach::MoveComment Practice::fittedToStage(const coach::MoveComment& comment, coach::Stage stage) const {
    return coach::fittedToStage(*m_referee.record().positionAfter(m_attemptSeatAndPly.ply), m_attempt,
                                comment, stage);
}

void Practice::acceptOrRefute(const coach::MoveComment& comment, const std::vector<Move>& line) {
    m_comment = fittedToStage(comment, m_stage);
    if (!comment.isProved() && !m_answers.empty()) {
        m_comment->slip.reset();
        if (std::ranges::count(m_answers, m_attempt) > 0) {
            finishOrAskAgain();
            return;
        }
        m_phase = Phase::Refuted;
        emit changed();
        return;
    }
    std::vector<Move> reply;
    for (PositionPtr next = m_referee.position();
         reply.size() < line.size() && next->turn() != m_attemptSeatAndPly.seat;) {
        reply.push_back(line[reply.size()]);
        next = next->after(reply.back());
    }
    if (!isAccepted(comment)) {
        if (!m_comment->slip)
            m_comment = fittedToStage(comment, stageNeededForSlip(comment));
        // Usually the rest of the game is played out. Show only the opponent's reply if the learner is a
        // beginner. Do the same if the reply shows the whole loss and the learner would still win, since
        // playing on to a win would look like a reward.
        const bool isShownByReply = m_comment->wordingContext.stage < coach::Stage::Control ||
                                    (comment.marginChange && comment.marginChange->after.sign > 0 &&
                                     comment.slip && !comment.slip->contrast);
        m_phase = Phase::Refuted;
        queueMoves(isShownByReply ? reply : line);
        emit changed();
        return;
    }
    m_winsByLess = m_winsByLess || (m_strictness == Strictness::Result ? comment : *m_comment).slip;
    if (reply.empty() || m_goal != Goal::Game) {
        finishOrAskAgain();
        return;
    }
    queueMoves(reply);
}

// Plays the moves one by one on a timer. The first waits longer, so that the learner has time to see the
// previous move and read the comment on it.
void Practice::queueMoves(const std::vector<Move>& line) {
    m_queuedMoves.assign(line.begin(), line.end());
    if (!line.empty() && !m_referee.isPaused())
        m_moveTimer.start(m_referee.pace().replyDelay * (m_phase == Phase::Waiting ? 1 : 2));
}

void Practice::playQueued() {
    m_hasPlayedOn = true;
    const Move move = m_queuedMoves.front();
    m_queuedMoves.pop_front();
    m_referee.play(m_referee.turn(), move);
    if (m_queuedMoves.empty() && m_phase == Phase::Waiting)
        finishOrAskAgain();
}

void Practice::finishOrAskAgain() {
    const bool done = m_goal == Goal::Move || (m_goal == Goal::Boxes && !scoringMove(position())) ||
                      position().isOver() || position().turn() != m_attemptSeatAndPly.seat;
    m_phase = done ? Phase::Solved : Phase::Asking;
    if (done)
        emit solved();
    emit changed();
}

std::optional<Move> scoringMove(const Position& position) {
    const Seat mover = position.turn();
    for (const Move move : position.isOver() ? std::vector<Move>() : position.legalMoves())
        if (position.after(move)->score(mover) > position.score(mover))
            return move;
    return std::nullopt;
}

} // namespace puntigato
