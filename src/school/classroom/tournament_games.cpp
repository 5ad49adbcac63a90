#include "school/classroom/tournament_games.h"

#include "text/problem.h"

namespace puntigato {
namespace {

/// Finds the pairing whose saved game has the id `game`. Null if there is none.
Pairing* pairingWith(Tournament& tournament, const QString& game) {
    for (Round& round : tournament.rounds)
        for (Pairing& pairing : round.pairings)
            if (!game.isEmpty() && pairing.game == game)
                return &pairing;
    return nullptr;
}

std::optional<Tournament> tournamentWith(const ClassFolder& classFolder, const QString& game) {
    for (const QString& id : classFolder.tournamentIds()) {
        try {
            if (Tournament tournament = classFolder.tournament(id); pairingWith(tournament, game))
                return tournament;
        } catch (const Problem&) {
            continue; // Skip an unreadable tournament; the page that lists tournaments reports it.
        }
    }
    return std::nullopt;
}

} // namespace

Match makeTournamentGame(const GameAndBoard& gameAndBoard, const Person& first, const Person& second) {
    Setup setup{gameAndBoard.game, gameAndBoard.board, {}};
    for (const Person& pupil : {first, second}) {
        Player player = pupil.player();
        player.colour = swatches()[setup.seats()];
        addPlayer(setup.players, player);
    }
    Match match(setup, 0);
    match.barred = {Help::Undo, Help::Hint};
    return match;
}

bool isResultAwaited(const ClassFolder& classFolder, const QString& game) {
    auto tournament = tournamentWith(classFolder, game);
    return tournament && pairingWith(*tournament, game)->isPending();
}

void enterResult(const ClassFolder& classFolder, const Match& match) {
    using enum Pairing::Result;
    const auto outcome = match.position().outcome();
    const auto found = outcome ? tournamentWith(classFolder, match.header.id) : std::nullopt;
    if (!outcome || !found)
        return;
    const auto decided = outcome->leaders.front() == match.seatInOrder(0) ? FirstWon : SecondWon;
    classFolder.changeTournament(found->id, [&](Tournament& tournament) {
        if (Pairing* pairing = pairingWith(tournament, match.header.id); pairing && pairing->isPending())
            pairing->result = outcome->isDraw() ? Drawn : decided;
    });
}

TournamentGames::TournamentGames(Classes& classes, OpenGames& games) : m_classes(classes), m_games(games) {
    connect(&games, &OpenGames::gameEnded, this, &TournamentGames::enterResultOf);
}

GamePtr TournamentGames::play(const GameAndBoard& gameAndBoard, const QString& first, const QString& second) {
    return m_games.start(makeTournamentGame(gameAndBoard, m_classes.enrol(first), m_classes.enrol(second)));
}

GamePtr TournamentGames::play(const QString& tournament, int round, int table) {
    const ClassFolder classFolder = m_classes.folder();
    Tournament found = classFolder.tournament(tournament);
    const Pairing pairing = found.pairingAt(round, table);
    if (GamePtr begun = pairing.game.isEmpty() ? nullptr : findOpenOrSavedGame(pairing.game)) {
        // The program may have been killed after the game ended and before its result was entered.
        enterResultOf(begun->match());
        return begun;
    }
    if (!pairing.isPending())
        throw Problem(tr(
            "Esa partida no está en «Mis partidas». Si se jugó en red, búscala en el informe, con «Ver su historial…»."));
    GamePtr game = play({found.game, found.board}, pairing.first, pairing.second);
    classFolder.changeTournament(tournament, [&](Tournament& changed) {
        changed.pairingAt(round, table).game = game->match().header.id;
    });
    return game;
}

GamePtr TournamentGames::findOpenOrSavedGame(const QString& game) {
    for (const GamePtr& open : m_games.games())
        if (open->match().header.id == game)
            return open;
    for (const auto& saved : m_games.saved().list()) {
        if (!saved->facts || saved->facts->header.id != game)
            continue;
        if (const auto opened = m_games.open(saved->path); std::holds_alternative<GamePtr>(opened))
            return std::get<GamePtr>(opened);
    }
    return nullptr;
}

void TournamentGames::enterResultOf(const Match& match) {
    try {
        if (const SchoolClass* group = m_classes.ofPupil(match.setup.players.first().person))
            enterResult(m_classes.folderOf(*group), match);
    } catch (const Problem&) {
        // The table stays without a result. The disk error is reported when the teacher enters it by hand.
        return;
    }
}

} // namespace puntigato
