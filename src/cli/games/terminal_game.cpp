#include "cli/games/terminal_game.h"

#include "cli/games/classic.h"
#include "cli/games/dots_drawing.h"
#include "cli/games/gato.h"
#include "cli/games/puntito.h"

namespace puntigato {

const TerminalGame& terminalGame(Game game) {
    static constexpr PerGame<TerminalGame> games({
        {.draw = drawClassic, .play = playClassic, .asksForPlayers = false},
        {.draw = drawGato, .play = playGato, .asksForPlayers = false},
        {.draw = drawDots, .play = playPuntito, .asksForPlayers = true},
    });
    return games[game];
}

void showScores(Console& console, const Match& match) {
    for (int place = 0; place < match.setup.seats(); ++place) {
        const Seat seat = match.seatInOrder(place);
        console.printLine(match.setup.players[seat].name.text() + ": " +
                          QString::number(match.position().score(seat)));
    }
}

} // namespace puntigato
