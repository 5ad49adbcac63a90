#pragma once

#include "school/classroom/classes.h"
#include "school/tournament/proposal.h"

namespace puntigato {

/// One tournament of the current class, as its teacher runs it. Each change is applied to what the
/// tournament's file holds at that moment. A change that fails throws a Problem, and changes nothing.
class TournamentOrganiser : public QObject {
    Q_OBJECT
public:
    /// Opens the tournament with that id, and marks pupils who have left the class as absent.
    TournamentOrganiser(Classes& classes, const QString& id);
    /// Creates a tournament, pairs its first round, and returns its id.
    static QString create(const Classes& classes, const GameAndBoard& gameAndBoard,
                          const TournamentProposal& proposal, const QStringList& pupils);

    const QString& classId() const { return m_classId; }
    const Tournament& tournament() const { return m_tournament; }
    /// Whether any table of the last round has started a game. Pairing that round again would discard those
    /// games' results.
    bool hasGamesInLastRound() const;

    void setResult(int round, int table, Pairing::Result result);
    void setPresent(const QStringList& pupils);
    void pairAgain() { change(&Tournament::pairAgain); }
    void pairNextRound() { change(&Tournament::pairNextRound); }
    void endNow() { change(&Tournament::endNow); }
    /// Reads the tournament's file again, to pick up the results of games that have ended meanwhile. It never
    /// throws: the next change reports any error.
    void reload();

signals:
    void changed();
    /// Emitted after `changed` when the tournament has just ended.
    void ended();

private:
    void change(const std::function<void(Tournament&)>& edit);
    /// Replaces `m_tournament`, and emits the signals.
    void setTournament(const Tournament& tournament);

    Classes& m_classes;
    QString m_classId;
    Tournament m_tournament;
};

} // namespace puntigato
