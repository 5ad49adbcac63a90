#include "cli/games/classic.h"

#include "play/referee/phrases.h"
#include "rules/grid/grid_position.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using grid::Cell;

QString cellText(const grid::Board& board, int row, int column) {
    if (board[row][column] == Cell::Free)
        return QString::number(grid::Square{row, column}.number());
    return board[row][column] == Cell::X ? "X" : "O";
}

/// When one person plays the machine, the messages can say "you" and "the machine" instead of the players'
/// names.
bool isPersonAgainstMachine(const Setup& setup) {
    return setup.players[0].isMachine() != setup.players[1].isMachine();
}

QString classicResultMessage(const Setup& setup, const Outcome& outcome) {
    if (outcome.isDraw())
        return Text::tr("¡Empate!");
    if (!isPersonAgainstMachine(setup))
        return describeOutcome(setup, outcome);
    return setup.players[outcome.leaders.front()].isMachine() ? Text::tr("¡Ha ganado la máquina!")
                                                              : Text::tr("¡Has Ganado!");
}

} // namespace

void showBoard(Console& console, const grid::Board& board) {
    const QString rule = "+-------+-------+-------+\n";
    const QString padding = "|       |       |       |\n";
    QString drawing = rule;
    for (int row = 0; row < 3; ++row) {
        drawing += padding;
        for (int column = 0; column < 3; ++column)
            drawing += "|   " + cellText(board, row, column) + "   ";
        drawing += "|\n" + padding + rule;
    }
    console.write(drawing);
}

void enterMove(TerminalSession& session) {
    const Match& match = session.match();
    const QString whose =
        isPersonAgainstMachine(match.setup) ? QString() : describeWhoseTurn(match.mover()) + ". ";
    session.askForMove(whose + Text::tr("Ingresa tu movimiento: "));
}

void drawClassic(Console& console, const Match& match) {
    showBoard(console, match.position().as<GridPosition>().board());
}

void playClassic(TerminalSession& session) {
    while (true) {
        drawClassic(session.console, session.match());
        if (const auto outcome = session.position().outcome()) {
            session.printForfeit();
            session.console.printLine(classicResultMessage(session.match().setup, *outcome));
            return;
        }
        if (!session.referee.awaitsPerson())
            session.awaitMove();
        else
            enterMove(session);
    }
}

} // namespace puntigato
