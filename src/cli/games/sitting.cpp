#include "cli/games/sitting.h"

#include "model/text/phrases.h"

#include <QCoreApplication>

namespace puntigato {

Sitting::Sitting(Console& theConsole, Referee& theReferee) : console(theConsole), referee(theReferee) {
    connect(&referee, &Referee::refused, this, [this](const Refusal& refusal) { m_refusal = refusal; });
}

QString Sitting::ask(const QString& prompt) {
    // Said here and not in the slot, because a Hangup must not be thrown through a signal.
    if (const auto refusal = std::exchange(m_refusal, std::nullopt))
        console.say(explain(referee.record().table(), *refusal));
    QCoreApplication::processEvents();
    return console.ask(prompt);
}

void Sitting::askForMove(const QString& prompt) {
    while (!referee.submitText(ask(prompt))) {
    }
}

Ply Sitting::awaitMachine() {
    console.stopIfInterrupted();
    const int before = referee.record().cursor();
    // Paused after one move, or a quick second one could arrive before the first is shown.
    const auto pause = connect(&referee, &Referee::moved, this, [this] { referee.setPaused(true); });
    while (referee.record().cursor() == before)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    disconnect(pause);
    referee.setPaused(false);
    return referee.record().plies().back();
}

} // namespace puntigato
