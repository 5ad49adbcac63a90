#include "school/classroom/tournament_organiser.h"

#include "play/entropy.h"
#include "text/problem.h"

namespace puntigato {

TournamentOrganiser::TournamentOrganiser(Classes& classes, const QString& id)
    : m_classes(classes), m_classId(classes.current()->id), m_tournament(classes.folder().tournament(id)) {
    QStringList listed = m_tournament.present();
    if (listed.removeIf([&](const QString& pupil) { return !classes.current()->pupil(pupil); }) > 0)
        setPresent(listed);
}

QString TournamentOrganiser::create(const Classes& classes, const GameAndBoard& gameAndBoard,
                                    const TournamentProposal& proposal, const QStringList& pupils) {
    Random random(unpredictableBits());
    const Tournament tournament = createTournament(gameAndBoard, proposal, pupils, random);
    classes.folder().saveTournament(tournament);
    return tournament.id;
}

bool TournamentOrganiser::hasGamesInLastRound() const {
    return !std::ranges::all_of(m_tournament.rounds.last().pairings, &QString::isEmpty, &Pairing::game);
}

void TournamentOrganiser::setResult(int round, int table, Pairing::Result result) {
    change([&](Tournament& changed) { changed.pairingAt(round, table).result = result; });
}

void TournamentOrganiser::setPresent(const QStringList& pupils) {
    change([&](Tournament& changed) { changed.setPresent(pupils); });
}

void TournamentOrganiser::reload() {
    try {
        if (const Tournament stored = m_classes.folder().tournament(m_tournament.id); stored != m_tournament)
            setTournament(stored);
    } catch (const Problem&) {
        return;
    }
}

void TournamentOrganiser::change(const std::function<void(Tournament&)>& edit) {
    setTournament(m_classes.changeTournament(m_tournament.id, edit));
}

void TournamentOrganiser::setTournament(const Tournament& tournament) {
    const bool wasOver = std::exchange(m_tournament, tournament).isOver();
    emit changed();
    if (m_tournament.isOver() && !wasOver)
        emit ended();
}

} // namespace puntigato
