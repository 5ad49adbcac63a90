#include "play/referee/game_clock.h"

namespace puntigato {

using namespace std::chrono_literals;

GameClock::GameClock(Referee& referee, QObject* parent)
    : QObject(parent), m_referee(referee), m_incrementsGiven(incrementsEarned()) {
    m_nextTickTimer.setSingleShot(true);
    m_nextTickTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_nextTickTimer, &QTimer::timeout, this, &GameClock::tick);
    connect(&referee, &Referee::gameStarted, this, [this] {
        m_runningSeat.reset();
        m_incrementsGiven = incrementsEarned();
    });
    for (const auto signal : {&Referee::positionChanged, &Referee::playersChanged, &Referee::pauseChanged})
        connect(&referee, signal, this, &GameClock::updateClocks);
}

std::optional<GameClock::Duration> GameClock::timeLeft(Seat seat) const {
    const Match& match = m_referee.match();
    if (!match.setup.clock || !match.isGame() || m_referee.remoteReferee() || seat >= match.setup.seats() ||
        match.setup.players[seat].isMachine())
        return std::nullopt;
    const auto stored = match.timeLeft.find(seat);
    const Duration time = stored == match.timeLeft.end() ? match.setup.clock->initial : stored->second;
    return seat == m_runningSeat ? std::max(0ms, time - Duration(m_stopwatch.elapsed())) : time;
}

void GameClock::stopRunningClock() {
    const auto time = m_runningSeat ? timeLeft(*m_runningSeat) : std::nullopt;
    if (const auto seat = std::exchange(m_runningSeat, std::nullopt); seat && time && m_referee.hasGame())
        m_referee.setTimeLeft(*seat, *time);
}

std::map<Seat, GameClock::Duration> GameClock::incrementsEarned() const {
    std::map<Seat, Duration> earned;
    const GameRecord& record = m_referee.record();
    if (const auto clock = m_referee.setup().clock)
        for (const Ply& ply : std::span(record.plies()).first(record.ply()))
            earned[ply.seat] += clock->increment;
    return earned;
}

// An undo subtracts the time that the undone moves added to the clock. It leaves at least one second, so that
// the undo cannot lose the game. Any time that could not be subtracted is taken from what later moves add.
void GameClock::applyIncrements() {
    constexpr Duration minTimeLeftAfterUndo = 1s;
    auto earned = incrementsEarned();
    for (Seat seat = 0; seat < m_referee.setup().seats(); ++seat) {
        const auto time = timeLeft(seat);
        const Duration due = earned[seat] - m_incrementsGiven[seat];
        const Duration change = time ? std::max(due, std::min(0ms, minTimeLeftAfterUndo - *time)) : due;
        m_incrementsGiven[seat] += change;
        if (time && change != 0ms)
            m_referee.setTimeLeft(seat, *time + change);
    }
}

void GameClock::updateClocks() {
    stopRunningClock();
    applyIncrements();
    m_nextTickTimer.stop();
    const Seat mover = m_referee.position()->turn();
    const GameRecord& record = m_referee.record();
    if (timeLeft(mover) && m_referee.awaitsPerson() && !m_referee.isPaused() &&
        record.size() > record.compulsoryMoveCount()) {
        m_runningSeat = mover;
        m_stopwatch.start();
        m_nextTickTimer.start(0);
    }
    emit ticked();
}

void GameClock::tick() {
    const auto time = m_runningSeat && m_referee.hasGame() ? timeLeft(*m_runningSeat) : std::nullopt;
    if (!time)
        return;
    if (*time == 0ms) {
        m_referee.loseOnTime();
        return;
    }
    m_nextTickTimer.start((*time - 1ms) % 1s + 1ms);
    emit ticked();
}

QString formatClockTime(GameClock::Duration left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace puntigato
