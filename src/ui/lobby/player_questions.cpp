#include "ui/lobby/player_questions.h"

#include "ui/players/players_dialog.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {
namespace {

PlayersDialog* askForPlayers(Page& page, const Lobby& lobby, const Setup& setup,
                             const std::function<GamePtr(const Setup&)>& start) {
    auto* dialog = openDialog<PlayersDialog>(setup, lobby.people().roster(), &page);
    QObject::connect(dialog, &PlayersDialog::newGameChosen, &page,
                     [&page, start](const Setup& chosen) { page.navigateTo(GameRoute{start(chosen)}); });
    return dialog;
}

} // namespace

void askForNewGame(Page& page, Lobby& lobby, Game game) {
    askForPlayers(page, lobby, lobby.setupOf(game), std::bind_front(&Lobby::playAndRemember, &lobby));
}

void askToChangePlayers(Page& page, Lobby& lobby, GameSession& game) {
    PlayersDialog* dialog =
        askForPlayers(page, lobby, game.match().setup, std::bind_front(&Lobby::playAndRemember, &lobby));
    if (!game.match().position().isOver())
        dialog->setGameInProgress(game.match());
    QObject::connect(dialog, &PlayersDialog::playersChosen, &page,
                     [&lobby, &game](const Setup& chosen) { lobby.changePlayers(game, chosen); });
}

void askToPlayFrom(Page& page, Lobby& lobby, const Match& match) {
    const auto start = [&lobby, record = match.record](const Setup& setup) {
        return lobby.playFrom(setup, record);
    };
    askForPlayers(page, lobby, lobby.setupToPlayOnFrom(match), start)
        ->setFixedPosition(match.position().turn());
}

} // namespace puntigato
