#include "cli/imports.h"

#include "play/notation/import.h"
#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {

Match importMatch(Console& console, const Options& options, const QString& text) {
    const auto given = options.value("board");
    const auto board = given ? std::optional(readBoard(mainGame, *given)) : std::nullopt;
    const ImportResult import = readNotation(text, {board});
    Match match = import.match();
    const QString size = QString::fromStdString(notation(match.setup.board));
    if (!import.specifiesBoard && !board)
        throw Problem(
            Text::tr(
                "Una lista de jugadas no dice el tamaño del tablero: añade --board. El menor en que caben es %1.")
                .arg(size));
    if (board && *board != match.setup.board)
        throw Problem(Text::tr("Su tablero es de %1: quita --board.").arg(size));
    if (options.hasPlayers()) {
        match.setup.players = options.setup(match.setup.game).players;
        if (match.setup.seats() != import.record.table().seats)
            throw Problem(Text::tr("Es una posición para %1 jugadores, y --player nombra a %2.")
                              .arg(import.record.table().seats)
                              .arg(match.setup.seats()));
    }
    if (!import.unreadTextWarning().isEmpty())
        console.printError(import.unreadTextWarning());
    if (!import.specifiesMover)
        console.printError(Text::tr("El diagrama no dice a quién le toca: juega el primero, %1.")
                               .arg(match.mover().name.text()));
    match.purpose = MatchPurpose::Game;
    return match;
}

} // namespace puntigato
