#include "ui/window/player_commands.h"

#include "ui/people/people_dialog.h"
#include "ui/players/players_dialog.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

void PlayerCommands::askForPartner(Game game) {
    if (rulesOf(game).marks.empty()) {
        connect(openDialog<PlayersDialog>(m_lobby.pairOf(game), m_people.roster(), &m_window),
                &PlayersDialog::newGameChosen, &m_lobby, &Lobby::playOnce);
    } else if (m_people.roster().people.isEmpty()) {
        m_lobby.playOnce(m_lobby.pairOf(game));
    } else {
        connect(openDialog<PeopleDialog>(m_people, PeopleDialog::Asks::WhoJoins, &m_window),
                &PeopleDialog::picked, this,
                [this, game](const QString& partner) { m_lobby.playOnce(m_lobby.pairOf(game, partner)); });
    }
}

void PlayerCommands::askToChange() {
    PlayersDialog* dialog = ask(m_referee.setup());
    if (!m_referee.match().position().isOver())
        dialog->applyTo(m_referee.match());
    connect(dialog, &PlayersDialog::playersChosen, &m_lobby, &Lobby::changePlayers);
}

void PlayerCommands::askToPlayFrom(const Match& match) {
    auto* dialog = openDialog<PlayersDialog>(m_lobby.setupFor(match), m_people.roster(), &m_window);
    dialog->fixTable(match.position().turn());
    connect(dialog, &PlayersDialog::newGameChosen, this,
            [this, record = match.record](const Setup& setup) { m_lobby.playFrom(setup, record); });
}

PlayersDialog* PlayerCommands::ask(const Setup& setup) {
    auto* dialog = openDialog<PlayersDialog>(setup, m_people.roster(), &m_window);
    connect(dialog, &PlayersDialog::newGameChosen, &m_lobby, &Lobby::playChosen);
    return dialog;
}

} // namespace puntigato
