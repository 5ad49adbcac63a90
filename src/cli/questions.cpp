#include "cli/questions.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "rules/core/scanner.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

/// Asks until `read` takes the answer without throwing a Problem.
template <typename Read>
auto askUntilValid(Console& console, const QString& prompt, Read read) {
    while (true) {
        try {
            return read(console.ask(prompt));
        } catch (const Problem& problem) {
            console.printLine(problem.message());
        }
    }
}

int readNumber(const QString& answer, Range allowed) {
    const std::string text = toParserInput(answer);
    Scanner scanner(text);
    const auto number = scanner.takeNumber();
    if (!number || !scanner.atEnd() || !allowed.contains(*number))
        throw Problem(
            Text::tr("Hace falta un número entero del %1 al %2.").arg(allowed.min).arg(allowed.max));
    return *number;
}

Player askForPlayer(Console& console, Game game, const QList<Player>& others) {
    const Name name = askUntilValid(console, Text::tr("Nombre del jugador %1: ").arg(others.size() + 1),
                                    [&](const QString& answer) {
                                        if (const auto fault = nameFault(Name(answer), others))
                                            throw Problem(*fault);
                                        return Name(answer);
                                    });
    return askUntilValid(console, Text::tr("Color de %1: ").arg(name.text()), [&](const QString& answer) {
        const auto level =
            answer.contains(':') ? std::optional(readLevel(game, answer.section(':', 1))) : std::nullopt;
        const Colour colour = readColour(answer.section(':', 0, 0), others);
        if (const auto fault = colourFault(colour, others))
            throw Problem(*fault);
        return Player{name, colour, level};
    });
}

} // namespace

Game askForGame(Console& console) {
    int count = 0;
    for (const Game game : allGames)
        console.printLine(QString("%1. %2").arg(QString::number(++count), titleOf(game)));
    return askUntilValid(console, Text::tr("¿A qué quieres jugar? (1-%1): ").arg(count),
                         [&](const QString& answer) {
                             for (const Game game : allGames)
                                 if (looseMatchKey(answer) == idOf(game) ||
                                     looseMatchKey(answer) == looseMatchKey(titleOf(game)))
                                     return game;
                             return allGames.at(readNumber(answer, {1, count}) - 1);
                         });
}

QList<Player> askForPlayers(Console& console, Game game) {
    const Range allowed = rulesOf(game).seats;
    if (console.isInteractive())
        console.printLine(
            Text::tr("Para que un jugador sea la máquina, añade un nivel a su color: azul:fácil"));
    const int seats =
        askUntilValid(console, Text::tr("¿Cuántos jugadores? (%1-%2): ").arg(allowed.min).arg(allowed.max),
                      [&](const QString& answer) { return readNumber(answer, allowed); });
    QList<Player> players;
    while (players.size() < seats) {
        const Player player = askForPlayer(console, game, players);
        if (const auto warning = colourWarning(player.colour, players))
            console.printLine(*warning);
        players << player;
    }
    return players;
}

} // namespace puntigato
