#include "model/classroom/director.h"

#include "model/storage/match_format.h"
#include "model/text/problem.h"

namespace puntigato {
namespace {

/// Null if no table has that game.
Pairing* pairingWith(Tournament& tournament, const QString& game) {
    for (Round& round : tournament.rounds)
        for (Pairing& pairing : round.pairings)
            if (!game.isEmpty() && pairing.game == game)
                return &pairing;
    return nullptr;
}

QString tournamentWith(const ClassFolder& kept, const QString& game) {
    for (const QString& id : kept.tournaments()) {
        try {
            if (Tournament tournament = kept.tournament(id); pairingWith(tournament, game))
                return id;
        } catch (const Problem&) {
            continue; // The list of tournaments tells of it.
        }
    }
    return {};
}

QString idOfGameIn(const QString& path) {
    try {
        return decodeHeader(readGameFile(path)).id;
    } catch (const Problem&) {
        return {}; // "Mis partidas" tells of it.
    }
}

} // namespace

Director::Director(Classes& classes, Referee& referee, Autosaver& autosaver)
    : m_classes(classes), m_referee(referee), m_autosaver(autosaver) {
    connect(&referee, &Referee::gameEnded, this, &Director::enterResult);
}

void Director::play(const Field& field, const QString& first, const QString& second) {
    Setup setup{field.game, field.board, {}};
    for (const QString& pupil : {first, second}) {
        Player player = m_classes.enrol(pupil).player();
        player.colour = swatches()[setup.seats()];
        addPlayer(setup.players, player);
    }
    Match match(setup, 0);
    match.barred = {Help::Undo, Help::Hint};
    m_referee.start(match);
}

void Director::play(const QString& tournament, int round, int table) {
    const ClassFolder kept = m_classes.folder();
    Tournament found = kept.tournament(tournament);
    const Pairing pairing = found.pairingAt(round, table);
    if (!pairing.game.isEmpty() && resume(pairing.game))
        return enterResult(); // It may have ended just before a kill.
    play({found.game, found.board}, pairing.first, pairing.second);
    kept.changeTournament(tournament, [&](Tournament& changed) {
        changed.pairingAt(round, table).game = m_referee.match().header.id;
    });
}

QString Director::tournamentInPlay() const {
    return m_classes.current() && m_referee.hasGame() && !m_referee.match().barred.empty()
               ? tournamentWith(m_classes.folder(), m_referee.match().header.id)
               : QString();
}

bool Director::resume(const QString& game) {
    if (m_referee.hasGame() && m_referee.match().header.id == game)
        return true;
    m_autosaver.waitForDisk();
    for (const QString& path : m_autosaver.folder().paths()) {
        if (idOfGameIn(path) == game) {
            m_autosaver.open(path);
            return true;
        }
    }
    return false;
}

void Director::enterResult() {
    using enum Pairing::Result;
    const Match& match = m_referee.match();
    const auto outcome = match.position().outcome();
    const SchoolClass* group = m_classes.ofPupil(match.setup.players.first().person);
    const QString id =
        outcome && group ? tournamentWith(m_classes.folderOf(*group), match.header.id) : QString();
    if (!outcome || id.isEmpty())
        return;
    const auto decided = outcome->leaders.front() == match.seatInOrder(0) ? FirstWon : SecondWon;
    try {
        m_classes.folderOf(*group).changeTournament(id, [&](Tournament& tournament) {
            if (Pairing* pairing = pairingWith(tournament, match.header.id); pairing && pairing->isPending())
                pairing->result = outcome->isDraw() ? Drawn : decided;
        });
    } catch (const Problem&) {
        return; // The table stays open, and the click that enters its result tells of the disk.
    }
}

} // namespace puntigato
