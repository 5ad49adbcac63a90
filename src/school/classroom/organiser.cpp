#include "school/classroom/organiser.h"

#include "play/entropy.h"
#include "text/problem.h"

namespace puntigato {

Organiser::Organiser(Classes& classes, const QString& id)
    : m_classes(classes), m_classId(classes.current()->id), m_tournament(classes.folder().tournament(id)) {
    QStringList listed = m_tournament.present();
    if (listed.removeIf([&](const QString& pupil) { return !classes.current()->pupil(pupil); }) > 0)
        setPresent(listed);
}

QString Organiser::create(const Classes& classes, const GameAndBoard& gameAndBoard, const Proposal& proposal,
                          const QStringList& pupils) {
    Random random(unpredictableBits());
    const Tournament tournament = openTournament(gameAndBoard, proposal, pupils, random);
    classes.folder().put(tournament);
    return tournament.id;
}

bool Organiser::hasGamesInLastRound() const {
    return !std::ranges::all_of(m_tournament.rounds.last().pairings, &QString::isEmpty, &Pairing::game);
}

void Organiser::setResult(int round, int table, Pairing::Result result) {
    change([&](Tournament& changed) { changed.pairingAt(round, table).result = result; });
}

void Organiser::setPresent(const QStringList& pupils) {
    change([&](Tournament& changed) { changed.setPresent(pupils); });
}

void Organiser::reload() {
    try {
        if (const Tournament stored = m_classes.folder().tournament(m_tournament.id); stored != m_tournament)
            setTournament(stored);
    } catch (const Problem&) {
        return;
    }
}

void Organiser::change(const std::function<void(Tournament&)>& edit) {
    setTournament(m_classes.changeTournament(m_tournament.id, edit));
}

void Organiser::setTournament(const Tournament& tournament) {
    const bool wasOver = std::exchange(m_tournament, tournament).isOver();
    emit changed();
    if (m_tournament.isOver() && !wasOver)
        emit ended();
}

} // namespace puntigato
