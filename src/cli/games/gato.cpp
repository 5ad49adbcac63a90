#include "cli/games/gato.h"

#include "rules/grid/grid_position.h"
#include "text/language.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

void showDice(Console& console, const Match& match) {
    for (const Roll& roll : match.rolls) {
        for (Seat seat = 0; seat < match.setup.seats(); ++seat)
            console.printLine(
                Text::tr("Lanza dado %1 -> %2")
                    .arg(match.setup.players[seat].name.text(), QString::number(roll.pips.at(seat))));
    }
    console.printLine(Text::tr("Inicia el Juego: %1:").arg(match.mover().name.text()));
}

void playOneGame(TerminalSession& session) {
    Console& console = session.console;
    const Match& match = session.match();
    console.write("1 2 3\n4 5 6\n7 8 9\n");
    if (match.record.ply() == 0 && !match.record.table().start)
        showDice(console, match);
    else
        drawGato(console, match);

    auto outcome = match.position().outcome();
    for (; !outcome; outcome = match.position().outcome()) {
        const QString prompt = match.mover().name.text() + ": ";
        if (!session.referee.awaitsPerson())
            console.printLine(prompt + QString::number(grid::Square::of(session.awaitMove().move).number()));
        else
            session.askForMove(prompt);
        drawGato(console, match);
    }
    session.printForfeit();
    console.printLine(
        outcome->isDraw()
            ? Text::tr("Se ha producido un empate.")
            : Text::tr("El Ganador es: %1.").arg(match.setup.players[outcome->leaders.front()].name.text()));
}

/// Whether the answer is the given Spanish word or a translation of it, either in full or as its first
/// letter.
bool isWord(const QString& answer, const char* spanish) {
    return std::ranges::any_of(allLanguages, [&](Language language) {
        const QString word = looseMatchKey(translated(spanish, language));
        return answer == word || answer == word.left(1);
    });
}

bool askToPlayAgain(TerminalSession& session) {
    while (true) {
        const QString answer =
            looseMatchKey(session.ask(Text::tr("Desea Jugar Nuevamente ( 0 = Si / 1 = No): ")));
        if (answer == "0" || isWord(answer, QT_TRANSLATE_NOOP("puntigato::Text", "sí")))
            return true;
        if (answer == "1" || isWord(answer, QT_TRANSLATE_NOOP("puntigato::Text", "no")))
            return false;
        session.console.printLine(Text::tr("No entendí la respuesta: escribe 0 (sí) o 1 (no)."));
    }
}

} // namespace

void drawGato(Console& console, const Match& match) {
    const QStringList marks = match.setup.badges();
    QString drawing;
    for (Move square = 0; square < grid::squareCount; ++square) {
        const auto owner = match.position().as<GridPosition>().owner(square);
        drawing += (owner ? marks[*owner] : ".") + (grid::Square::of(square).column == 2 ? '\n' : ' ');
    }
    console.write(drawing);
}

void playGato(TerminalSession& session) {
    playOneGame(session);
    while (!session.referee.remoteReferee() && askToPlayAgain(session)) {
        session.referee.rematch();
        playOneGame(session);
    }
}

} // namespace puntigato
