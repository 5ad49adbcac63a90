#include "cli/games/terminal_session.h"

#include "play/referee/phrases.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace puntigato {

TerminalSession::TerminalSession(Console& theConsole, Referee& theReferee)
    : console(theConsole), referee(theReferee) {
    connect(&referee, &Referee::refused, this, [this](const Refusal& refusal) { m_refusal = refusal; });
}

QString TerminalSession::ask(const QString& prompt) {
    // The refusal is printed here and not in the slot, because printing may throw a Hangup, which must not
    // pass through a signal.
    if (const auto refusal = std::exchange(m_refusal, std::nullopt))
        console.printLine(explain(referee.record().table(), *refusal));
    QCoreApplication::processEvents();
    return readAnswer(prompt);
}

void TerminalSession::askForMove(const QString& prompt) {
    while (!submit(ask(prompt))) {
    }
}

Ply TerminalSession::awaitMove() {
    console.stopIfInterrupted();
    QEventLoop loop;
    // Pause the referee as soon as one move is made. Otherwise a quick second move could be played before the
    // first is shown.
    std::optional<Referee::Pause> pause;
    connect(&referee, &Referee::moved, &loop, [&] {
        pause.emplace(referee);
        loop.quit();
    });
    loop.exec();
    return referee.record().plies().back();
}

void TerminalSession::printForfeit() {
    if (const auto seat = position().forfeiter())
        console.printLine(describeForfeit(match().setup.players[*seat], position().forfeit()));
}

} // namespace puntigato
