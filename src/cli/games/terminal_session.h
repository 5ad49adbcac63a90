#pragma once

#include "cli/console/console.h"
#include "play/referee/referee.h"

namespace puntigato {

/// A referee and a console, for games written as a plain sequence of turns. While it lasts, every
/// refusal is explained before the next question.
class TerminalSession : public QObject {
public:
    TerminalSession(Console& theConsole, Referee& theReferee);

    const Match& match() const { return referee.match(); }
    const Position& position() const { return match().position(); }

    /// Shows the prompt, after any notice that was waiting, and returns the answer.
    QString ask(const QString& prompt);
    /// Returns whether the move, or the resignation, now stands.
    virtual bool submit(const QString& text) { return referee.submitText(text); }
    /// Asks until the referee accepts a move or a resignation.
    void askForMove(const QString& prompt);
    /// Returns once the machine, or someone elsewhere, has moved.
    virtual Ply awaitMove();
    /// If anyone did.
    void sayWhoResigned();

    Console& console;
    Referee& referee;

protected:
    virtual QString readAnswer(const QString& prompt) { return console.ask(prompt); }

private:
    std::optional<Refusal> m_refusal;
};

} // namespace puntigato
