#include "model/coach/practice.h"

namespace puntigato {
namespace {

constexpr std::chrono::seconds lineTime(2);

} // namespace

std::vector<Move> lastTurnOf(const GameRecord& record, int plies) {
    std::vector<Move> moves;
    for (const Ply& ply : record.turnEndingAt(plies))
        moves.push_back(ply.move);
    return moves;
}

Practice::Practice() {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Practice::playQueued);
}

void Practice::show(PositionPtr position, std::vector<Move> lastTurn) {
    m_worker.cancel();
    m_timer.stop();
    m_queued.clear();
    m_comment.reset();
    m_playedOn = false;
    m_position = std::move(position);
    m_lastTurn = std::move(lastTurn);
    m_lastMover.reset();
    m_phase = Phase::Watching;
    emit changed();
}

void Practice::ask(Goal goal, std::chrono::milliseconds patience) {
    m_goal = goal;
    m_patience = patience;
    m_phase = Phase::Asking;
    emit changed();
}

bool Practice::submit(const Reading& reading) {
    if (m_phase != Phase::Asking)
        return false;
    const auto* move = std::get_if<Move>(&reading);
    if (const auto refusal = move ? m_position->refusal(*move) : std::get<Refusal>(reading)) {
        emit refused(*refusal);
        return false;
    }
    m_asked = m_position;
    m_turnBefore = m_lastTurn;
    m_attempt = *move;
    m_comment.reset();
    m_playedOn = false;
    m_phase = Phase::Waiting;
    m_worker.start([this, coach = m_coach, asked = m_asked, attempt = *move, goal = m_goal,
                    patience = m_patience](const Worker::Errand& errand) {
        const coach::Comment comment = coach->judge(*asked, attempt, errand.budget(patience));
        const auto line = comment.slip || goal == Goal::Game
                              ? coach->playOut(asked->after(attempt),
                                               errand.budget(std::min<Pace::Duration>(patience, lineTime)))
                              : std::vector<Move>();
        errand.deliver([=, this] { answer(comment, line); });
    });
    play(*move);
    return true;
}

void Practice::takeBack() {
    if (m_phase != Phase::Refuted)
        return;
    show(m_asked, m_turnBefore);
    ask(m_goal, m_patience);
}

void Practice::playOut(std::optional<Move> first) {
    if (first)
        play(*first);
    m_playedOn = !first;
    m_worker.start([this, coach = m_coach, from = m_position](const Worker::Errand& errand) {
        errand.deliver([this, line = coach->playOut(from, errand.budget(lineTime))] { queue(line); });
    });
    emit changed();
}

void Practice::play(Move move) {
    if (std::exchange(m_lastMover, m_position->turn()) != m_position->turn())
        m_lastTurn.clear();
    m_lastTurn.push_back(move);
    m_position = m_position->after(move);
    emit changed();
    emit moved(move);
}

void Practice::answer(const coach::Comment& comment, const std::vector<Move>& line) {
    m_comment = comment;
    if (comment.slip) {
        m_phase = Phase::Refuted;
        queue(line);
        emit changed();
        return;
    }
    std::vector<Move> reply;
    for (PositionPtr next = m_position; reply.size() < line.size() && next->turn() != m_asked->turn();) {
        reply.push_back(line[reply.size()]);
        next = next->after(reply.back());
    }
    if (reply.empty())
        return settle();
    queue(reply);
}

// The first move waits longer, so that the one before it can be seen and read about.
void Practice::queue(const std::vector<Move>& line) {
    m_queued.assign(line.begin(), line.end());
    if (!line.empty())
        m_timer.start(m_pace.reply * (m_phase == Phase::Waiting ? 1 : 2));
}

void Practice::playQueued() {
    m_playedOn = true;
    const Move move = m_queued.front();
    m_queued.pop_front();
    play(move);
    if (!m_queued.empty())
        m_timer.start(m_position->turn() == m_lastMover
                          ? m_pace.beforeMove(static_cast<int>(m_lastTurn.size()))
                          : m_pace.reply * 3 / 2);
    else if (m_phase == Phase::Waiting)
        settle();
}

void Practice::settle() {
    const bool done = m_position->isOver() || m_position->turn() != m_asked->turn();
    m_phase = done ? Phase::Solved : Phase::Asking;
    if (done)
        emit solved();
    emit changed();
}

} // namespace puntigato
