#include "net/host/tournament_host.h"

#include "school/classroom/tournament_games.h"
#include "text/problem.h"

namespace puntigato::net {
namespace {

bool isAtComputer(const Host& host, const QString& pupil) {
    const Member* member = host.memberOfPlayer(pupil);
    return member && host.isConnected(member->number);
}

} // namespace

TournamentHost::TournamentHost(Host& host, const Classes& classes, const SchoolClass& group,
                               const ClassFolder& folder, WriteQueueClient& writes)
    : m_host(host), m_group(group), m_folder(folder), m_writes(writes) {
    connect(&classes, &Classes::tournamentChanged, this, &TournamentHost::dropOutdatedGames);
    connect(&classes, &Classes::tournamentChanged, this, &TournamentHost::sendPendingTables);
    connect(&host, &Host::gameChanged, this, &TournamentHost::recordResultIfOver);
}

void TournamentHost::announce(const QString& tournament) {
    const bool isAnotherUnderWay =
        !m_announcedTournamentId.isEmpty() && std::ranges::any_of(m_host.tables(), [this](int table) {
            return !m_host.gameAt(table)->currentMatch().position().isOver();
        });
    if (!isAnotherUnderWay && std::exchange(m_announcedTournamentId, tournament) != tournament)
        sendPendingTables();
}

QList<Pairing> TournamentHost::playablePairings(const Tournament& tournament) const {
    QList<Pairing> pairings = tournament.rounds.value(tournament.rounds.size() - 1).pairings;
    pairings.removeIf([&](const Pairing& pairing) {
        return !pairing.isPending() || isHosting(pairing) || !isAtComputer(m_host, pairing.first) ||
               !isAtComputer(m_host, pairing.second);
    });
    return pairings;
}

bool TournamentHost::isHosting(const Pairing& pairing) const {
    const HostedGame* game = m_host.gameAt(pairing.table);
    return game && game->currentMatch().header.id == pairing.game &&
           !game->currentMatch().position().isOver();
}

QStringList TournamentHost::pupilsMissingAt(int table) const {
    QStringList names;
    for (const Player& player : m_host.gameAt(table)->currentMatch().setup.players)
        if (!isAtComputer(m_host, player.person))
            names << player.name.text();
    return names;
}

bool TournamentHost::waitsForAnotherTable(int table) const {
    return std::ranges::any_of(m_host.gameAt(table)->currentMatch().setup.players, [&](const Player& player) {
        const Member* member = m_host.memberOfPlayer(player.person);
        return member && m_host.tableOf(*member) != table;
    });
}

void TournamentHost::startRound(const QString& tournament) {
    QMap<int, Match> games;
    const Tournament changed = m_folder.changeTournament(tournament, [&](Tournament& edited) {
        for (const int table : m_host.tables())
            if (const Match& match = m_host.gameAt(table)->currentMatch();
                !match.position().isOver() && isResultAwaited(m_folder, match.header.id) &&
                std::ranges::count(edited.rounds.last().pairings, match.header.id, &Pairing::game) == 0)
                throw Problem(
                    tr("En la sala hay partidas de otro torneo. Espera a que acaben, o termina ese torneo."));
        for (const Pairing& pairing : playablePairings(edited)) {
            Match match =
                makeTournamentGame({edited.game, edited.board}, m_group.pupil(pairing.first)->person(),
                                   m_group.pupil(pairing.second)->person());
            match.header = MatchHeader::ofNewGame();
            edited.pairingAt(static_cast<int>(edited.rounds.size()) - 1, pairing.table).game =
                match.header.id;
            games.insert(pairing.table, match);
        }
    });
    const QList<Pairing> round = changed.rounds.value(changed.rounds.size() - 1).pairings;
    for (const int table : m_host.tables())
        if (std::ranges::count(round, m_host.gameAt(table)->currentMatch().header.id, &Pairing::game) == 0)
            m_host.clear(table);
    for (const auto& [table, match] : games.asKeyValueRange())
        m_host.startGame(table, match);
    emit roundStarted();
    emit tournamentChanged();
}

void TournamentHost::dropOutdatedGames() {
    for (const int table : m_host.tables())
        if (const Match& match = m_host.gameAt(table)->currentMatch();
            !match.position().isOver() && !isResultAwaited(m_folder, match.header.id))
            m_host.clear(table);
}

void TournamentHost::sendPendingTables() {
    if (m_announcedTournamentId.isEmpty())
        return;
    PendingTables tables;
    try {
        if (m_folder.tournamentIds().contains(m_announcedTournamentId)) {
            const Tournament tournament = m_folder.tournament(m_announcedTournamentId);
            tables.pairings = tournament.rounds.last().pairings;
            if (tournament.awaitsResults())
                tables.resting = tournament.withoutTableIn(tournament.rounds.last());
        }
    } catch (const Problem&) {
        return; // Send nothing; the tournament's page reports the error.
    }
    tables.pairings.removeIf([](const Pairing& pairing) { return !pairing.isPending(); });
    m_host.broadcast(tables);
}

void TournamentHost::recordResultIfOver(int table) {
    const Match* confirmed = m_host.gameAt(table)->confirmedMatch();
    if (!confirmed || !confirmed->position().isOver())
        return;
    m_writes.enqueue(confirmed->header.id,
                     {[match = *confirmed, folder = m_folder, group = m_group] {
                          enterResult(folder, match);
                          for (const Seat seat : match.setup.humanSeats())
                              if (const QString& pupil = match.setup.players[seat].person; group.pupil(pupil))
                                  if (const auto additions = PupilRecord::ofEndedGame(match, seat))
                                      folder.add(pupil, *additions);
                      },
                      [this] { emit tournamentChanged(); }});
}

} // namespace puntigato::net
