#pragma once

#include "rules/games.h"

#include <QDateTime>
#include <QSet>
#include <QStringList>

namespace puntigato {

/// Two pupils, by their ids, at one table of a round.
struct Pairing {
    /// With an absence there was no game, and the other wins.
    enum class Result { Pending, FirstWon, Drawn, SecondWon, FirstAbsent, SecondAbsent };

    int table;
    QString first; ///< Who starts.
    QString second;
    Result result = Result::Pending;
    QString game{}; ///< The id of the saved game, if it is played here or in the room.

    bool isPending() const { return result == Result::Pending; }
    bool isWalkover() const { return result == Result::FirstAbsent || result == Result::SecondAbsent; }
    bool seats(const QString& pupil) const { return pupil == first || pupil == second; }
    const QString& opponentOf(const QString& pupil) const { return pupil == first ? second : first; }
    int pointsOf(const QString& pupil) const;

    bool operator==(const Pairing&) const = default;
};

struct Round {
    QList<Pairing> pairings; ///< By their tables.
    QString bye{};           ///< Who rests. In a Swiss it scores as a win.

    bool isComplete() const { return std::ranges::none_of(pairings, &Pairing::isPending); }
    bool hasBegun() const;
    /// Null if the pupil has no table.
    const Pairing* pairingOf(const QString& pupil) const;

    bool operator==(const Round&) const = default;
};

/// Who plays whom in each round, and how that ended. It knows pupils only by their ids.
struct Tournament {
    enum class System { Swiss, RoundRobin };

    static constexpr Range sizes{3, 64};
    static constexpr Range lengths{1, 99};
    static constexpr int forAWin = 2;
    static constexpr int forADraw = 1;

    QString id;
    QDateTime date;
    Game game;
    BoardSize board;
    System system;
    int length;           ///< How many rounds it is to have.
    QStringList entrants; ///< In the order of the draw, and then as they arrived.
    QSet<QString> absent{};
    QList<Round> rounds{};

    QStringList present() const;
    /// Those who are present and have no table in that round.
    QStringList withoutTableIn(const Round& round) const;
    bool awaitsResults() const { return !rounds.isEmpty() && !rounds.last().isComplete(); }
    bool isOver() const { return rounds.size() >= length && !awaitsResults(); }

    /// Throws a Problem if the table is not there, as when another running copy has paired again.
    Pairing& pairingAt(int round, int table);
    /// Throws a Problem while a result is missing, or if fewer than two are present.
    void pairNextRound();
    /// The last one, afresh.
    void pairAgain();
    /// Newcomers are entered. In a round that is under way, whoever is left without an opponent gets another
    /// who is free and new to them, and no other table changes. All against all gets the rounds that it now
    /// needs, unless it was ended early. Throws a Problem if there would be too many.
    void setPresent(const QStringList& pupils);
    /// With the rounds that have begun. The tables that have no result count for nobody.
    void endNow();

    bool operator==(const Tournament&) const = default;
};

} // namespace puntigato
