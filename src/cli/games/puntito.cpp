#include "cli/games/puntito.h"

#include "cli/games/dots_drawing.h"
#include "cli/games/terminal_game.h"
#include "model/text/phrases.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"
#include "rules/dots/notation.h"

namespace puntigato {
namespace {

QString askDirection(Sitting& sitting) {
    while (true) {
        QString answer = sitting.ask(Text::tr("¿Vertical u horizontal? (v/h): "));
        if (dots::readDirection(plainUtf8(answer)))
            return answer;
        sitting.console.say(explain(sitting.referee.record().table(), {Refusal::Cause::NoDirection}));
    }
}

Ply askForLine(Sitting& sitting) {
    QString line;
    do {
        line = sitting.ask(Text::tr("%1. Punto (x, y): ").arg(turnOf(sitting.match().mover())));
        if (sitting.position().read(plainUtf8(line)) == Reading(Refusal{Refusal::Cause::NoDirection}))
            line += ' ' + askDirection(sitting);
    } while (!sitting.referee.submitText(line));
    return sitting.referee.record().plies().back();
}

Ply watchMachine(Sitting& sitting) {
    const Match& match = sitting.match();
    const QString turn = turnOf(match.mover());
    const QString sentence =
        match.mover().name.isPlural() ? Text::tr("%1. Trazan %2.") : Text::tr("%1. Traza %2.");
    const Ply ply = sitting.awaitMachine();
    sitting.console.say(sentence.arg(turn, describe(match.record.table(), ply.move)));
    return ply;
}

} // namespace

void playPuntito(Sitting& sitting) {
    Console& console = sitting.console;
    const Match& match = sitting.match();
    drawDots(console, match);
    auto outcome = match.position().outcome();
    while (!outcome) {
        const Ply ply = match.mover().isMachine() ? watchMachine(sitting) : askForLine(sitting);
        drawDots(console, match);
        outcome = match.position().outcome();
        if (ply.points > 0 && !outcome)
            console.say(extraTurn(match.mover(), ply.points));
    }
    showScores(console, match);
    const Seat leader = outcome->leaders.front();
    console.say(outcome->isDraw()
                    ? verdict(match.setup, *outcome)
                    : congratulation(match.setup.players[leader], boxCount(match.position().score(leader))));
}

} // namespace puntigato
