#pragma once

#include "school/classroom/classes.h"
#include "school/tournament/proposal.h"

namespace puntigato {

/// One tournament of the current class, as its teacher runs it. Each change is made to what its file holds by
/// then. What cannot be done throws a Problem, and changes nothing.
class Organiser : public QObject {
    Q_OBJECT
public:
    /// Those who have left the class are no longer present.
    Organiser(Classes& classes, const QString& id);
    /// Draws the first round of a new one, and returns its id.
    static QString create(const Classes& classes, const Field& field, const Proposal& proposal,
                          const QStringList& pupils);

    const QString& classId() const { return m_classId; }
    const Tournament& tournament() const { return m_tournament; }
    /// Whether pairing the last round again would leave games that have begun out of the count.
    bool hasGamesInLastRound() const;

    void setResult(int round, int table, Pairing::Result result);
    void setPresent(const QStringList& pupils);
    void pairAgain() { change(&Tournament::pairAgain); }
    void pairNextRound() { change(&Tournament::pairNextRound); }
    void endNow() { change(&Tournament::endNow); }
    /// Takes in the results that games have entered. It throws nothing: the next change tells of a fault.
    void reload();

signals:
    void changed();
    /// Follows `changed`, when the last result has come in.
    void ended();

private:
    void change(const std::function<void(Tournament&)>& edit);
    void take(const Tournament& tournament);

    Classes& m_classes;
    QString m_classId;
    Tournament m_tournament;
};

} // namespace puntigato
