#pragma once

#include "cli/console/console.h"
#include "play/referee/referee.h"

namespace puntigato {

/// Joins a referee and a console, so that a game can be written as a simple loop of blocking calls. When the
/// referee refuses a move, the reason is printed before the next prompt.
class TerminalSession : public QObject {
public:
    TerminalSession(Console& theConsole, Referee& theReferee);

    const Match& match() const { return referee.match(); }
    const Position& position() const { return match().position(); }

    /// Prints any pending refusal or notice, shows the prompt, and returns the answer.
    QString ask(const QString& prompt);
    /// Submits a typed move or resignation, and returns whether it was accepted.
    virtual bool submit(const QString& text) { return referee.submitText(text); }
    /// Asks until the referee accepts a move or a resignation.
    void askForMove(const QString& prompt);
    /// Waits until the machine, or a player at another computer, has moved. Returns that move.
    virtual Ply awaitMove();
    /// Prints who resigned or ran out of time. Prints nothing if nobody did.
    void printForfeit();

    Console& console;
    Referee& referee;

protected:
    virtual QString readAnswer(const QString& prompt) { return console.ask(prompt); }

private:
    std::optional<Refusal> m_refusal;
};

} // namespace puntigato
