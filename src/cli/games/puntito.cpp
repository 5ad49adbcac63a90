#include "cli/games/puntito.h"

#include "cli/games/dots_drawing.h"
#include "cli/games/terminal_game.h"
#include "play/referee/phrases.h"
#include "rules/dots/notation.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

QString askDirection(TerminalSession& session) {
    while (true) {
        QString answer = session.ask(Text::tr("¿Vertical u horizontal? (v/h): "));
        if (dots::readDirection(toParserInput(answer)))
            return answer;
        session.console.printLine(explain(session.referee.record().table(), {Refusal::Cause::NoDirection}));
    }
}

void askForLine(TerminalSession& session) {
    QString line;
    do {
        line = session.ask(Text::tr("%1. Punto (x, y): ").arg(describeWhoseTurn(session.match().mover())));
        if (session.position().parseMove(toParserInput(line)) ==
            MoveOrRefusal(Refusal{Refusal::Cause::NoDirection}))
            line += ' ' + askDirection(session);
    } while (!session.submit(line));
}

void awaitAndPrintMove(TerminalSession& session) {
    const Match& match = session.match();
    const QString turn = describeWhoseTurn(match.mover());
    const QString sentence =
        match.mover().name.isPlural() ? Text::tr("%1. Trazan %2.") : Text::tr("%1. Traza %2.");
    const Ply ply = session.awaitMove();
    session.console.printLine(sentence.arg(turn, describe(match.record.table(), ply.move)));
}

} // namespace

void playPuntito(TerminalSession& session) {
    Console& console = session.console;
    const Match& match = session.match();
    drawDots(console, match);
    auto outcome = match.position().outcome();
    while (!outcome) {
        if (session.referee.awaitsPerson())
            askForLine(session);
        else
            awaitAndPrintMove(session);
        drawDots(console, match);
        outcome = match.position().outcome();
        if (const int points = outcome ? 0 : match.record.plies().back().points; points > 0)
            console.printLine(announceExtraMove(match.mover(), points));
    }
    showScores(console, match);
    if (match.position().forfeiter()) {
        console.printLine(describeState(match.setup, match.position()));
        return;
    }
    const Seat leader = outcome->leaders.front();
    console.printLine(outcome->isDraw() ? describeOutcome(match.setup, *outcome)
                                        : congratulateWinner(match.setup.players[leader],
                                                             boxCount(match.position().score(leader))));
}

} // namespace puntigato
