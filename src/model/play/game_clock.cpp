#include "model/play/game_clock.h"

namespace puntigato {

using namespace std::chrono_literals;

GameClock::GameClock(Referee& referee, QObject* parent) : QObject(parent), m_referee(referee) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameClock::tick);
    connect(&referee, &Referee::gameStarted, this, [this] { m_running.reset(); });
    for (const auto signal : {&Referee::positionChanged, &Referee::playersChanged, &Referee::pauseChanged})
        connect(&referee, signal, this, &GameClock::update);
    connect(&referee, &Referee::moved, this, [this](const Ply& ply) {
        charge();
        const auto clock = m_referee.setup().clock;
        if (const auto time = left(ply.seat); time && clock)
            m_referee.setTimeLeft(ply.seat, *time + clock->increment);
        update();
    });
}

std::optional<GameClock::Duration> GameClock::left(Seat seat) const {
    const Match& match = m_referee.match();
    if (!match.setup.clock || !match.isGame() || seat >= match.setup.seats() ||
        match.setup.players[seat].isMachine())
        return std::nullopt;
    const auto stored = match.timeLeft.find(seat);
    const Duration time = stored == match.timeLeft.end() ? match.setup.clock->initial : stored->second;
    return seat == m_running ? std::max(0ms, time - Duration(m_since.elapsed())) : time;
}

void GameClock::charge() {
    const auto time = m_running ? left(*m_running) : std::nullopt;
    if (const auto seat = std::exchange(m_running, std::nullopt); seat && time && m_referee.hasGame())
        m_referee.setTimeLeft(*seat, *time);
}

void GameClock::update() {
    charge();
    m_timer.stop();
    const Seat mover = m_referee.position()->turn();
    const GameRecord& record = m_referee.record();
    if (left(mover) && m_referee.awaitsPerson() && !m_referee.isPaused() &&
        record.size() > record.openingSize()) {
        m_running = mover;
        m_since.start();
        m_timer.start(0);
    }
    emit ticked();
}

void GameClock::tick() {
    const auto time = m_running && m_referee.hasGame() ? left(*m_running) : std::nullopt;
    if (!time)
        return;
    if (*time == 0ms)
        return m_referee.loseOnTime();
    m_timer.start((*time - 1ms) % 1s + 1ms);
    emit ticked();
}

QString clockFace(GameClock::Duration left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    return QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'));
}

} // namespace puntigato
