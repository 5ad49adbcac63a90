#include "play/referee/machine.h"

#include "play/referee/referee.h"

#include <QDeadlineTimer>
#include <QThread>

namespace puntigato {
namespace {

MachinePace::Duration delayBeforeNextMove(const Match& match, MachinePace pace) {
    const auto lastTurn = match.record.turnEndingAt(match.record.ply());
    if (lastTurn.empty())
        return pace.delayPerRoll * std::ssize(match.rolls) + pace.replyDelay;
    return pace.delayBeforeMove(
        lastTurn.back().seat == match.position().turn() ? static_cast<int>(lastTurn.size()) : 0);
}

} // namespace

Machine::Machine(Random& random) : m_random(random) {
    m_moveDelayTimer.setSingleShot(true);
    m_engine.setThreads(std::clamp(QThread::idealThreadCount() - 1, 1, 4)); // Leave a core for the UI.
}

void Machine::requestMove(Referee& referee) {
    const auto answer = [this, &referee, turn = referee.turn(),
                         due = QDeadlineTimer(delayBeforeNextMove(referee.match(), referee.pace()))](
                            Move move, const Random& random) {
        m_moveDelayTimer.callOnTimeout([=, this, &referee] {
            m_random = random;
            referee.play(turn, move);
        });
        m_moveDelayTimer.start(MachinePace::Duration(due.remainingTime()));
    };
    m_worker.start([this, answer, position = referee.position(),
                    level = referee.match().mover().level.value_or(defaultLevel(referee.setup().game)),
                    random = m_random](const Worker::JobContext& context) mutable {
        const Move move = m_engine.think(*position, level, random, {.stop = context.stop.get()}).move;
        context.deliver([=] { answer(move, random); });
    });
}

void Machine::ponder(const Referee& referee) {
    const Setup& setup = referee.setup();
    if (setup.seats() != 2 || setup.players[1 - referee.turn().seat].level != Level::Master ||
        std::exchange(m_lastPonderedPosition, referee.position()) == referee.position())
        return;
    m_worker.start([this, position = m_lastPonderedPosition](const Worker::JobContext& context) {
        // Wait briefly before searching, so that the window can paint the last move. The wait also avoids
        // useless searches while a person takes box after box, since each new move cancels this job.
        if (context.sleepFor(std::chrono::milliseconds(300)))
            m_engine.ponder(*position, context.budget(ponderTime));
    });
}

void Machine::cancel() {
    m_worker.cancel();
    m_moveDelayTimer.stop();
    m_moveDelayTimer.disconnect();
}

} // namespace puntigato
