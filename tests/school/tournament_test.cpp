#include "school/tournament/matching.h"
#include "school/tournament/placings.h"
#include "school/tournament/shifts.h"
#include "school/tournament/tournament_format.h"
#include "support/school.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

using System = Tournament::System;

/// The size of a maximum matching, by brute force: the first vertex is tried with every partner, and with
/// none.
int mostPairsByTrial(const std::function<bool(int, int)>& areNeighbours, QList<int> vertices) {
    if (vertices.size() < 2)
        return 0;
    const auto perfect = static_cast<int>(vertices.size() / 2);
    const int first = vertices.takeFirst();
    int most = 0;
    for (int index = 0; index < vertices.size() && most < perfect; ++index) {
        QList<int> rest = vertices;
        if (areNeighbours(first, rest.takeAt(index)))
            most = std::max(most, 1 + mostPairsByTrial(areNeighbours, rest));
    }
    return most == perfect ? most : std::max(most, mostPairsByTrial(areNeighbours, vertices));
}

/// The meetings, byes and starts in some rounds, counted independently of the code under test.
struct Past {
    explicit Past(const QList<Round>& rounds) {
        for (const Round& round : rounds) {
            ++byes[round.bye];
            for (const Pairing& pairing : round.pairings) {
                if (pairing.isWalkover())
                    continue;
                met << pairing.first + pairing.second << pairing.second + pairing.first;
                ++lead[pairing.first];
                --lead[pairing.second];
            }
        }
    }

    int hasRematchIn(const Round& round) const {
        return static_cast<int>(std::ranges::count_if(round.pairings, [this](const Pairing& pairing) {
            return !pairing.isWalkover() && met.contains(pairing.first + pairing.second);
        }));
    }

    int fewestByes(const QStringList& present) const {
        return byes.value(
            std::ranges::min(present, {}, [this](const QString& pupil) { return byes.value(pupil); }));
    }

    int fewestRepeats(const QStringList& present) const {
        const auto areStrangers = [&](int one, int other) {
            return !met.contains(present[one] + present[other]);
        };
        QList<int> all(present.size());
        std::iota(all.begin(), all.end(), 0);
        int fresh = present.size() % 2 == 0 ? mostPairsByTrial(areStrangers, all) : 0;
        for (int bye = 0; present.size() % 2 == 1 && bye < present.size(); ++bye)
            if (byes.value(present[bye]) == fewestByes(present))
                fresh = std::max(fresh, mostPairsByTrial(areStrangers, all.mid(0, bye) + all.mid(bye + 1)));
        return static_cast<int>(present.size() / 2) - fresh;
    }

    int widestLead() const {
        return std::abs(std::ranges::max(lead, {}, [](int each) { return std::abs(each); }));
    }

    QSet<QString> met;
    QHash<QString, int> byes;
    QHash<QString, int> lead;
};

QStringList seatedIn(const Round& round) {
    QStringList pupils{round.bye};
    for (const Pairing& pairing : round.pairings)
        pupils << pairing.first << pairing.second;
    pupils.removeAll(QString());
    pupils.sort();
    return pupils;
}

/// What is wrong with the last round, which has just been paired.
QString faultInPairing(const Tournament& tournament) {
    constexpr int mostByTrial = 14;
    const Round& round = tournament.rounds.last();
    const Past past(tournament.rounds.first(tournament.rounds.size() - 1));
    QStringList present = tournament.present();
    present.sort();
    if (seatedIn(round) != present)
        return "not everybody who is present has one seat";
    if (round.pairings.last().table != round.pairings.size())
        return "the tables have gaps";
    if (!round.bye.isEmpty() && past.byes.value(round.bye) > past.fewestByes(present))
        return "a bye went to someone who had had more than another";
    // By Dirac's theorem, a pairing with no repeats exists while each pupil has yet to meet at least half of
    // the others.
    const bool needsNone = tournament.rounds.size() <= present.size() / 2;
    if (present.size() <= mostByTrial ? past.hasRematchIn(round) != past.fewestRepeats(present)
                                      : needsNone && past.hasRematchIn(round) > 0)
        return "a repeat could have been avoided";
    return {};
}

/// What is wrong with the standings of a finished round robin in which every game was drawn. Empty if nothing
/// is.
QString faultInDrawnRoundRobin(const Tournament& tournament) {
    const Past past(tournament.rounds);
    const auto counts = [&](const QString& pupil) {
        const auto games = std::ranges::count_if(
            tournament.entrants, [&](const QString& other) { return past.met.contains(pupil + other); });
        return !tournament.absent.contains(pupil) || 2 * games >= tournament.entrants.size() - 1;
    };
    for (const Placing& placing : placingsOf(tournament)) {
        if (placing.hasLeft != tournament.absent.contains(placing.pupil))
            return "who has left is not marked";
        int points = 0;
        for (const QString& other : tournament.entrants) {
            const bool haveMet = past.met.contains(placing.pupil + other);
            if (other == placing.pupil || placing.hasLeft || !counts(other))
                continue;
            if (!haveMet && !tournament.absent.contains(other))
                return "two who stayed never met";
            points += haveMet ? Tournament::pointsPerDraw : Tournament::pointsPerWin;
        }
        if (!placing.hasLeft && placing.points != points)
            return "two who stayed are not scored against the same opponents";
    }
    return {};
}

Tournament ofLetters(const QString& entrants, const QList<Round>& rounds) {
    return {
        "t",   QDate(2026, 1, 1).startOfDay(), Game::Gato, {3, 3}, System::Swiss, 3, entrants.split(' '), {},
        rounds};
}

QString tablesOf(const Round& round) {
    QStringList tables;
    for (const Pairing& pairing : round.pairings)
        tables << QString::number(pairing.table) + std::min(pairing.first, pairing.second) +
                      std::max(pairing.first, pairing.second) + (pairing.isWalkover() ? "*" : "");
    return (tables << round.bye).join(' ').trimmed();
}

} // namespace

class TournamentTest : public QObject {
    Q_OBJECT

private slots:
    void theMatchingIsMaximum() {
        Random random(1);
        for (int trial = 0; trial < 3000; ++trial) {
            matching::Graph graph{};
            matching::Vertices among;
            QList<int> vertices;
            for (const int size = 2 + random.below(11); vertices.size() < size;)
                if (const int vertex = random.below(64); !among[vertex])
                    among.set(vertices.emplaceBack(vertex));
            for (auto edges = random.below(2 * static_cast<int>(vertices.size())); edges > 0; --edges)
                if (const int one = random.pick(vertices), other = random.pick(vertices); one != other)
                    graph[one][other] = graph[other][one] = true;
            QCOMPARE(matching::maximumMatchingSize(graph, among),
                     mostPairsByTrial([&](int one, int other) { return graph[one][other]; }, vertices));
        }
    }

    void inAllAgainstAllEverybodyMeetsOnceAndStartsHalf() {
        Random random(2);
        for (int size = 3; size <= 64; ++size) {
            Tournament tournament =
                tournamentOf(classOf(size), System::RoundRobin, roundsOfRoundRobin(size), random);
            for (decideRound(tournament, random); !tournament.isOver(); decideRound(tournament, random))
                tournament.pairNextRound();
            const Past past(tournament.rounds);
            QCOMPARE(past.met.size(), size * (size - 1));
            QCOMPARE(tournament.rounds.size() * (size / 2), size * (size - 1) / 2);
            QCOMPARE(past.widestLead(), 1 - size % 2);
            for (const QString& pupil : std::as_const(tournament.entrants))
                QCOMPARE(past.byes.value(pupil), size % 2);
        }
    }

    void aSwissRepeatsNobodyAndBalancesWhoStarts() {
        Random random(3);
        for (int trial = 0; trial < 62 * 3; ++trial) {
            const int size = 3 + trial % 62;
            const int rounds = std::min(roundsOfRoundRobin(size), roundsForOneWinner(size) + 2);
            Tournament tournament = tournamentOf(classOf(size), System::Swiss, rounds, random);
            while (!tournament.isOver()) {
                if (!tournament.awaitsResults())
                    tournament.pairNextRound();
                QCOMPARE(faultInPairing(tournament), "");
                QCOMPARE(Past(tournament.rounds.first(tournament.rounds.size() - 1))
                             .hasRematchIn(tournament.rounds.last()),
                         0);
                QVERIFY2(Past(tournament.rounds).widestLead() <= (size > 10 ? 2 : 3),
                         qPrintable(QString::number(size)));
                decideRound(tournament, random);
            }
        }
    }

    // The results are set so that half of the winners started their game. Fairness in starting has priority
    // in pairing, and would otherwise keep some winners apart.
    void aSwissPairsTheWinnersAndLeavesOne() {
        Random random(4);
        Tournament tournament = tournamentOf(classOf(32), System::Swiss, roundsForOneWinner(32), random);
        for (int round = 1; round <= 5; ++round) {
            for (Pairing& pairing : tournament.rounds.last().pairings)
                pairing.result =
                    pairing.table % 2 == 1 ? Pairing::Result::FirstWon : Pairing::Result::SecondWon;
            QCOMPARE(std::ranges::count(placingsOf(tournament), 2 * round, &Placing::points), 32 >> round);
            if (!tournament.isOver())
                tournament.pairNextRound();
        }
        QVERIFY(tournament.isOver());
    }

    void aSwissHoldsWhilePupilsComeAndGo() {
        Random random(5);
        for (int trial = 0; trial < 62 * 2 + 200; ++trial) {
            const int size = 3 + trial % (trial < 62 * 2 ? 62 : 9);
            const SchoolClass group = classOf(std::min(64, size + 2));
            SchoolClass punctual = group;
            punctual.pupils.resize(size);
            Tournament tournament = tournamentOf(punctual, System::Swiss, 9, random);
            const auto callTheRoll = [&] {
                QStringList present{group.pupils[0].id, group.pupils[1].id};
                for (const Pupil& pupil : group.pupils.mid(2))
                    if (random.below(6) > 0)
                        present << pupil.id;
                tournament.setPresent(present);
            };
            while (!tournament.isOver()) {
                QCOMPARE(faultInPairing(tournament), "");
                const Round paired = tournament.rounds.last();
                const Past past(tournament.rounds.first(tournament.rounds.size() - 1));
                callTheRoll();
                const Round round = tournament.rounds.last();
                QCOMPARE(seatedIn(round).removeDuplicates(), 0);
                QVERIFY(past.hasRematchIn(round) <= past.hasRematchIn(paired));
                QVERIFY(round.bye.isEmpty() || round.bye == paired.bye || past.byes.value(round.bye) == 0);
                for (const Pairing& pairing : paired.pairings)
                    if (!tournament.absent.contains(pairing.first) &&
                        !tournament.absent.contains(pairing.second))
                        QVERIFY(round.pairings.contains(pairing));
                for (const QString& pupil : std::as_const(tournament.absent))
                    QVERIFY(!round.pairingOf(pupil) || (round.pairingOf(pupil)->isWalkover() &&
                                                        round.pairingOf(pupil)->pointsOf(pupil) == 0));
                decideRound(tournament, random);
                QVERIFY(decodeTournament(encodeTournament(tournament)) == tournament);
                callTheRoll();
                if (!tournament.isOver())
                    tournament.pairNextRound();
            }
        }
    }

    void allAgainstAllStaysFairWhilePupilsComeAndGo() {
        Random random(6);
        for (int trial = 0; trial < 400; ++trial) {
            const int size = 3 + trial % 12;
            const SchoolClass group = classOf(size + 2);
            SchoolClass punctual = group;
            punctual.pupils.resize(size);
            Tournament tournament =
                tournamentOf(punctual, System::RoundRobin, roundsOfRoundRobin(size), random);
            const auto maybeCallTheRoll = [&] {
                QStringList present = tournament.present();
                const QString pupil = random.pick(group.pupils).id;
                if (random.below(4) > 0 || (present.size() == 2 && present.contains(pupil)))
                    return;
                if (!present.removeOne(pupil))
                    present << pupil;
                tournament.setPresent(present);
            };
            while (!tournament.isOver()) {
                maybeCallTheRoll();
                QCOMPARE(Past(tournament.rounds.first(tournament.rounds.size() - 1))
                             .hasRematchIn(tournament.rounds.last()),
                         0);
                for (Pairing& pairing : tournament.rounds.last().pairings)
                    if (pairing.isPending())
                        pairing.result = Pairing::Result::Drawn;
                maybeCallTheRoll();
                QVERIFY(decodeTournament(encodeTournament(tournament)) == tournament);
                if (const int promised = tournament.length; !tournament.isOver()) {
                    tournament.pairNextRound();
                    QVERIFY(tournament.length <= promised && !tournament.rounds.last().pairings.isEmpty());
                }
            }
            QCOMPARE(faultInDrawnRoundRobin(tournament), "");
        }
    }

    void oneOfFiveLeavesInTheSecondRound() {
        Random random(7);
        Tournament tournament = tournamentOf(classOf(5), System::RoundRobin, 5, random);
        QStringList staying = tournament.entrants;
        staying.removeOne(tournament.rounds.first().pairings.first().first);
        decideRound(tournament, random);
        tournament.pairNextRound();
        tournament.setPresent(staying);
        for (decideRound(tournament, random); !tournament.isOver(); decideRound(tournament, random))
            tournament.pairNextRound();
        int points = 0;
        for (const Placing& placing : placingsOf(tournament))
            points += placing.points;
        QVERIFY(tournament.rounds.size() <= 5);
        QCOMPARE(points,
                 6 * Tournament::pointsPerWin); // The games of the four who stayed, and nothing else.
    }

    void theLeadersNeverIncludeWhoeverIsLast() {
        Random random(8);
        for (int size = 3; size <= 40; ++size) {
            Tournament tournament = tournamentOf(classOf(size), System::Swiss, 2, random);
            tournament.rounds.last().pairings.first().result = Pairing::Result::FirstWon;
            decideRound(tournament, random);
            const QList<Placing> all = placingsOf(tournament);
            const QList<Placing> leaders = placingsShownToClass(all);
            QVERIFY(leaders.first().pupil == all.first().pupil && leaders.last().place < all.last().place);
        }
    }

    void sharedComputersNeedThreeTurnsAtMost() {
        Random random(9);
        for (int trial = 0; trial < 200; ++trial) {
            QList<int> tables;
            for (int seat = 0; seat < 28; ++seat)
                tables.insert(random.below(seat + 1), seat / 2);
            QList<QList<int>> computers;
            for (int first = 0; first < tables.size(); first += 2)
                computers << tables.mid(first, 2);
            const QHash<int, int> turns = shiftsOfTables(computers);
            for (const QList<int>& shared : std::as_const(computers))
                QVERIFY(shared[0] == shared[1] ||
                        (turns[shared[0]] != turns[shared[1]] && turns[shared[0]] < 3));
        }
        QCOMPARE(std::ranges::max(shiftsOfTables({{1, 2}, {2, 3}, {3, 4}, {4, 5}, {5, 6}, {6, 1}})), 1);
    }

    void whoeverIsLeftAlonePlaysWhoeverIsFree() {
        Tournament tournament = ofLetters("a b c d e", {{{{1, "a", "b"}, {2, "c", "d"}}, "e"}});
        const auto after = [&](const QString& present) {
            tournament.setPresent(present.split(' '));
            return tablesOf(tournament.rounds.last());
        };
        QCOMPARE(after("a c d e"), "1ae 2cd");
        QCOMPARE(after("a c d"), "1ae* 2cd");
        QCOMPARE(placingsOf(tournament).first().pupil, "a");
        QCOMPARE(after("a c d e"), "1ae 2cd");
        QCOMPARE(after("a c d e f"), "1ae 2cd f");
        QCOMPARE(after("a b c d e f"), "1ae 2cd 3bf");
        QCOMPARE(after("a b e f"), "1ae 3bf");
        VERIFY_CONTAINS(problemOf([&] { tournament.pairNextRound(); }), "Faltan resultados de la ronda 1");
    }

    void tiesAreBrokenAsStatedAndACorrectionCounts() {
        Tournament tournament = ofLetters(
            "a b c d e",
            {{{{1, "a", "b", Pairing::Result::FirstWon}, {2, "c", "d", Pairing::Result::Drawn}}, "e"},
             {{{1, "e", "a", Pairing::Result::SecondWon}, {2, "b", "c", Pairing::Result::FirstWon}}, "d"}});
        const auto standings = [&] {
            QStringList lines;
            for (const auto& [pupil, points, buchholz, sonnebornBerger, place, hasLeft] :
                 placingsOf(tournament))
                lines << QString("%1 %2 %3 %4 %5")
                             .arg(place)
                             .arg(pupil)
                             .arg(points)
                             .arg(buchholz)
                             .arg(sonnebornBerger);
            return lines.join(", ");
        };
        QCOMPARE(standings(), "1 a 4 4 8, 2 d 3 1 1, 3 b 2 5 2, 4 e 2 4 0, 5 c 1 5 3");
        tournament.pairingAt(0, 1).result = Pairing::Result::SecondWon;
        QCOMPARE(standings(), "1 b 4 3 6, 2 d 3 1 1, 3 a 2 6 4, 4 e 2 2 0, 5 c 1 7 3");
        tournament.rounds.removeLast();
        QCOMPARE(standings(), "1 b 2 0 0, 1 e 2 0 0, 3 c 1 1 1, 3 d 1 1 1, 5 a 0 2 0");
    }

    void endingEarlyKeepsWhatWasPlayed() {
        const Round played{{{1, "a", "b", Pairing::Result::FirstWon}, {2, "c", "d"}}};
        Tournament tournament = ofLetters("a b c d", {played});
        tournament.endNow();
        QVERIFY(tournament.isOver() && tablesOf(tournament.rounds.last()) == "1ab" &&
                !tookPart(tournament, "c"));
        tournament.pairNextRound();
        QVERIFY(!tournament.isOver() && tournament.length == 2);
        tournament.endNow();
        QVERIFY(tournament.isOver() && tournament.rounds.size() == 1);
    }

    void theProposalFitsTheLesson() {
        for (const GameAndBoard& gameAndBoard : tournamentChoices()) {
            for (int size = 3; size <= 64; ++size) {
                for (const int minutes : {30, 45, 90}) {
                    const auto [system, rounds] =
                        proposeTournament(gameAndBoard, Seating::ComputerPerPupil, size, minutes);
                    QVERIFY(rounds >= 1 && rounds <= roundsOfRoundRobin(size) &&
                            minutesOfTournament(gameAndBoard, Seating::ComputerPerPupil, rounds) <= minutes);
                    QCOMPARE(system == System::RoundRobin,
                             minutesOfTournament(gameAndBoard, Seating::ComputerPerPupil,
                                                 size - 1 + size % 2) <= minutes);
                }
            }
        }
        QCOMPARE(proposeTournament({Game::Puntito, {5, 5}}, Seating::ComputerPerPupil, 28, 45).rounds, 5);
        QCOMPARE(proposeTournament({Game::Puntito, {4, 4}}, Seating::TwoPupilsPerComputer, 28, 45).rounds, 4);
        Random random(1);
        for (const int size : {2, 65})
            VERIFY_CONTAINS(problemOf([&] { tournamentOf(classOf(size), System::Swiss, 3, random); }),
                            "de 3 a 64");
    }

    void aBrokenFileNamesItsRound() {
        QByteArray bytes = encodeTournament(ofLetters("a b c", {{{{1, "a", "b"}}, "c"}}));
        QCOMPARE(problemOf([&] { decodeTournament(bytes.replace(R"("bye":"c")", R"("bye":"a")")); }),
                 "ronda 1: hay un alumno repetido, o que no está en «entrants».");
    }
};

TEST_SUITE(TournamentTest)
#include "tournament_test.moc"
