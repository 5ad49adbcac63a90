#include "study/analysis/analyst.h"

#include "study/coach/shared_coach.h"

#include <QThread>

namespace puntigato {

using namespace std::chrono_literals;

Analyst::Analyst() {
    connect(&m_pollTimer, &QTimer::timeout, this, &Analyst::takeLatestRanking);
}

bool Analyst::canThinkMore() const {
    return m_position && m_position->seatCount() == 2 &&
           m_ranking.provedMargins() < std::ssize(m_position->legalMoves());
}

void Analyst::analysePosition(PositionPtr position) {
    m_position = std::move(position);
    m_ranking = {};
    m_isReadyToShow = false;
    start(m_position->seatCount() == 2 ? defaultThinkingTime : coach::Coach::hintTime);
}

void Analyst::stop() {
    m_worker.cancel();
    m_pollTimer.stop();
    m_isReadyToShow = true;
    emit changed();
}

void Analyst::close() {
    stop();
    m_coach.reset();
}

void Analyst::start(std::chrono::milliseconds time) {
    m_coach = sharedCoach();
    m_mailbox = std::make_shared<Mailbox>();
    const coach::RankingOptions options{defaultLineCount, QThread::idealThreadCount(), m_ranking,
                                        [mailbox = m_mailbox](const coach::Ranking& ranking) {
                                            const std::scoped_lock lock(mailbox->mutex);
                                            mailbox->latest = ranking;
                                        }};
    m_pollTimer.start(45ms);
    m_worker.start([=, this, coach = m_coach, position = m_position](const Worker::JobContext& context) {
        context.sleepFor(20ms); // Let the window paint the move before the search takes every core.
        SearchLimits limits(context.budget(time));
        context.deliver([this, ranking = coach->rank(*position, options, limits)] {
            m_ranking = ranking;
            stop();
        });
    });
    emit changed();
}

void Analyst::takeLatestRanking() {
    std::unique_lock lock(m_mailbox->mutex);
    auto latest = std::exchange(m_mailbox->latest, std::nullopt);
    lock.unlock();
    if (latest) {
        m_pollTimer.start(200ms);
        m_ranking = std::move(*latest);
    }
    if (!std::exchange(m_isReadyToShow, true) || latest)
        emit changed();
}

} // namespace puntigato
