#pragma once

#include "rules/games.h"

#include <QDateTime>
#include <QSet>
#include <QStringList>

namespace puntigato {

/// Two pupils, by their ids, at one table of a round.
struct Pairing {
    /// `FirstAbsent` and `SecondAbsent` are walkovers: no game is played, and the other pupil wins.
    enum class Result { Pending, FirstWon, Drawn, SecondWon, FirstAbsent, SecondAbsent };

    int table;
    QString first; ///< The pupil who moves first.
    QString second;
    Result result = Result::Pending;
    QString game{}; ///< The id of the saved game, if it is played here or in the room.

    bool isPending() const { return result == Result::Pending; }
    bool isWalkover() const { return result == Result::FirstAbsent || result == Result::SecondAbsent; }
    /// Whether the pupil is one of the two who play at this table.
    bool seats(const QString& pupil) const { return pupil == first || pupil == second; }
    const QString& opponentOf(const QString& pupil) const { return pupil == first ? second : first; }
    int pointsOf(const QString& pupil) const;

    bool operator==(const Pairing&) const = default;
};

struct Round {
    QList<Pairing> pairings; ///< In the order of their table numbers.
    QString bye{};           ///< The pupil who sits this round out, if any. In a Swiss that scores as a win.

    bool isComplete() const { return std::ranges::none_of(pairings, &Pairing::isPending); }
    /// Whether any game of the round has a result. Walkovers do not count.
    bool hasBegun() const;
    /// Null if the pupil has no table.
    const Pairing* pairingOf(const QString& pupil) const;

    bool operator==(const Round&) const = default;
};

/// Who plays whom in each round, and how that ended. It knows pupils only by their ids.
struct Tournament {
    /// In a Swiss each round pairs pupils with similar points. In a round robin everybody meets everybody.
    enum class System { Swiss, RoundRobin };

    static constexpr Range entrantCounts{3, 64}; ///< How many entrants there can be.
    static constexpr Range roundCounts{1, 99};   ///< How many rounds there can be.
    static constexpr int pointsPerWin = 2;
    static constexpr int pointsPerDraw = 1;

    QString id;
    QDateTime date;
    Game game;
    BoardSize board;
    System system;
    int length; ///< How many rounds the tournament is planned to have.
    /// The pupils' ids in their shuffled starting order, followed by latecomers in the order of their
    /// arrival.
    QStringList entrants;
    QSet<QString> absent{};
    QList<Round> rounds{};

    QStringList present() const;
    /// The pupils who are present and have no table in that round.
    QStringList withoutTableIn(const Round& round) const;
    bool awaitsResults() const { return !rounds.isEmpty() && !rounds.last().isComplete(); }
    bool isOver() const { return rounds.size() >= length && !awaitsResults(); }

    /// Returns the pairing at that table; `round` counts from 0. Throws a Problem if there is no such table,
    /// as when another running copy of the program has paired the round again.
    Pairing& pairingAt(int round, int table);
    /// Pairs the pupils who are present, and appends the new round. Throws a Problem while a result is
    /// missing, or if fewer than two pupils are present.
    void pairNextRound();
    /// Discards the last round, and pairs it again.
    void pairAgain();
    /// Sets who is present, and enters any newcomers in the tournament. Throws a Problem if there would be
    /// too many entrants.
    ///
    /// In a round that is under way, a pupil who is left without an opponent gets a free one whom they have
    /// not met, and no other table changes. A round robin's number of rounds is adjusted, unless it was ended
    /// early.
    void setPresent(const QStringList& pupils);
    /// Ends the tournament with the rounds that have begun. Tables that have no result count for nobody.
    void endNow();

    bool operator==(const Tournament&) const = default;
};

} // namespace puntigato
