#include "play/referee/cursor.h"
#include "play/referee/turn_timer.h"
#include "study/coach/tutor.h"
#include "support/outsider.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QThread>

#include <latch>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

Setup againstEasy(BoardSize board) {
    return setupOf(Game::Puntito, {"Ana:rojo", "Robi:azul:easy"}, board);
}

void playToTheEnd(Referee& referee) {
    for (letMachinePlay(referee); !referee.position()->isOver(); letMachinePlay(referee))
        referee.submit(referee.position()->legalMoves().front());
}

} // namespace

class RefereeTest : public QObject {
    Q_OBJECT

private slots:
    void signalsFollowAMoveWithTheStateWhole() {
        Referee referee(Random(1));
        referee.start(twoPeople(Game::Puntito, {{2, 2}}));
        QList<Seat> turns;
        connect(&referee, &Referee::turnChanged, this, [&] { turns << referee.turn().seat; });
        const QSignalSpy endings(&referee, &Referee::gameEnded);
        QList<int> scores;
        connect(&referee, &Referee::scoresChanged, this, [&] { scores << referee.position()->score(1); });
        submitAll(referee, "1,1h 1,1v 1,2h 2,1v");
        QCOMPARE(turns, (QList{1, 0, 1}));
        QCOMPARE(scores, (QList{0, 0, 0, 1}));
        QCOMPARE(endings.size(), 1);
    }

    void aRefusalChangesNothing() {
        Referee referee(Random(1));
        referee.start(againstEasy({3, 3}));
        QList<Refusal::Cause> causes;
        connect(&referee, &Referee::refused, this, [&](const Refusal& refusal) { causes << refusal.cause; });
        submitAll(referee, "１，１ｈ");
        QVERIFY(!referee.submitText("1,1v"));
        letMachinePlay(referee);
        const QSignalSpy changes(&referee, &Referee::positionChanged);
        QVERIFY(!referee.submitText("1,1h"));
        QVERIFY(!referee.submit(offBoard));
        using enum Refusal::Cause;
        QCOMPARE(causes, (QList{MachinesTurn, LineDrawn, LineOffBoard}));
        QVERIFY(changes.isEmpty());
    }

    void aPersonMayResignOnTheMachinesTurnAndTakeItBack() {
        Referee referee(Random(1));
        referee.start(againstEasy({4, 4}));
        submitAll(referee, "1,1h");
        const QSignalSpy endings(&referee, &Referee::gameEnded);
        QVERIFY(referee.submitText("¡Me rindo!"));
        QTest::qWait(30);
        QCOMPARE(referee.record().size(), 1);
        QCOMPARE(endings.size(), 1);
        QCOMPARE(referee.tally().wins(1), 1);
        QVERIFY(!referee.resign());

        referee.undo();
        QCOMPARE(referee.tally().wins(1), 0);
        letMachinePlay(referee);
        QCOMPARE(referee.record().size(), 2);
    }

    void aRematchHasTheSameStart() {
        Match match(twoPeople(Game::Puntito, {{3, 2}}), 0);
        match.record = GameRecord(startingFrom(match.record.table(), "3x2 00/00 00. 1. 2"));
        Referee referee(Random(1));
        referee.resume(match);
        submitAll(referee, "3,1v");
        referee.rematch();
        QCOMPARE(referee.position()->text(0), "3x2 00/00 00. 1. 2");
        QCOMPARE(referee.tally().draws(), 1);
    }

    void nobodyEndsTheGameOfTwoOthers() {
        Referee referee(Random(1));
        referee.start(twoPeople(Game::Gato));
        QCOMPARE(referee.whoMayResign(), referee.position()->turn());
        referee.start(setupOf(Game::Puntito, {"A:rojo", "B:azul:easy", "C:verde:easy"}), 1);
        QCOMPARE(referee.whoMayResign(), 0);
        referee.start(setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:verde:easy"}));
        std::optional<Refusal> refusal;
        connect(&referee, &Referee::refused, this, [&](const Refusal& given) { refusal = given; });
        QVERIFY(!referee.submitText("I resign"));
        QCOMPARE(refusal, Refusal{Refusal::Cause::OthersStillPlaying});
    }

    void aNewGameNeverGetsTheOldReply() {
        for (const auto delay : {0ms, 20ms}) {
            Referee referee(Random(1));
            referee.setPace({delay, 0ms});
            referee.start(againstEasy({9, 9}));
            submitAll(referee, "1,1h");
            QThread::msleep(10); // The machine's reply is now queued.
            if (delay > 0ms)
                QCoreApplication::processEvents(); // The reply now waits out the pace's delay.
            referee.start(againstEasy({2, 2}));
            QTest::qWait(60);
            QCOMPARE(referee.record().size(), 0);
        }
    }

    void aSeedFixesTheGameEvenWhenRepliesAreDropped() {
        const auto played = [](std::uint64_t seed, bool interrupted) {
            Referee referee{Random(seed)};
            referee.start(againstEasy({4, 4}));
            submitAll(referee, "1,1h");
            if (interrupted) {
                referee.undo();
                referee.redo();
            }
            playToTheEnd(referee);
            return referee.record().plies();
        };
        QCOMPARE(played(5, false), played(5, true));
        QVERIFY(played(5, false) != played(6, false));
    }

    // The search draws a random number. The test's source of numbers uses that call to see which thread the
    // search is on, and to block it there.
    void masterIsAskedOffTheThreadAndCanBeAbandoned() {
        struct Search {
            std::thread::id caller = std::this_thread::get_id();
            std::atomic<bool> begun = false;
            std::atomic<bool> onCallersThread = false;
            std::latch mayGoOn{1};
        };
        const auto search = std::make_shared<Search>();
        Referee referee(Random([search] {
            search->onCallersThread = std::this_thread::get_id() == search->caller;
            search->begun = true;
            if (!search->onCallersThread)
                search->mayGoOn.wait();
            return std::uint64_t{1};
        }));
        const auto holders = search.use_count();
        referee.start(setupOf(Game::Puntito, {"M:azul:master", "Ana:rojo"}, {{3, 3}}));
        QTRY_VERIFY(search->begun);
        referee.start(twoPeople(Game::Puntito, {{3, 3}})); // The old reply would be legal here.
        search->mayGoOn.count_down();
        QVERIFY(!search->onCallersThread);
        // Waits until no job, reply or timer holds a copy of the source of random numbers.
        QTRY_COMPARE(search.use_count(), holders);
        QCOMPARE(referee.record().size(), 0);
    }

    void masterWinsWhatIsWon() {
        Referee referee(Random(1));
        referee.start(setupOf(Game::Puntito, {"Ana:rojo", "M:azul:master"}, {{4, 4}}));
        playToTheEnd(referee);
        QCOMPARE(referee.position()->outcome(), Outcome{{1}});
    }

    void aSeatChangesHandsInMidGame() {
        Referee referee(Random(1));
        TurnTimer timer(referee, nullptr);
        timer.setLimit(30);
        referee.start(againstEasy({5, 5}));
        submitAll(referee, "1,1h");
        referee.setPlayers(twoPeople(Game::Puntito).players);
        QCOMPARE(timer.secondsLeft(), 30);
        QTest::qWait(30); // The machine's reply was on its way.
        QCOMPARE(referee.record().size(), 1);
        referee.setPlayers(againstEasy({5, 5}).players);
        QVERIFY(!timer.secondsLeft());
        QTRY_COMPARE(referee.record().size(), 2);
    }

    void diceChooseWhoStartsEveryGame() {
        Referee referee(scripted({2, 2, 0, 4, 5, 1}));
        referee.start(twoPeople(Game::Gato));
        QCOMPARE(referee.match().rolls.size(), 2U);
        QCOMPARE(referee.position()->turn(), 1);
        referee.rematch();
        QCOMPARE(referee.match().rolls, (std::vector<Roll>{{{6, 2}}}));
        QCOMPARE(referee.position()->turn(), 0);
    }

    void theFirstMoveRotatesInPuntito() {
        Referee referee(Random(1));
        referee.start(setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:verde"}, {{2, 2}}));
        for (const Seat first : {0, 1, 2, 0}) {
            QCOMPARE(referee.position()->turn(), first);
            playToTheEnd(referee);
            referee.rematch();
        }
        QCOMPARE(referee.tally().wins(0), 2);
        QCOMPARE(referee.tally().wins(2), 1);
    }

    void theTallyFollowsUndo() {
        Referee referee(Random(1));
        referee.start(twoPeople(Game::Classic));
        submitAll(referee, "1 2 3 8");
        QCOMPARE(referee.tally().wins(0), 1);
        referee.undo();
        QCOMPARE(referee.tally().wins(0), 0);
        referee.redo();
        QCOMPARE(referee.tally().wins(0), 1);
        referee.start(twoPeople(Game::Classic));
        QCOMPARE(referee.tally().wins(0), 0);
    }

    void threeWinsInARowEarnTheNextLevel() {
        const Outcome won{{0}};
        const Outcome lost{{1}};
        const Setup setup = defaultSetup(Game::Gato);
        QCOMPARE((SeriesTally{{lost, won, won, won}}.harderSetupAfterWins(setup).value().players[1].level),
                 Level::Careful);
        for (const SeriesTally& tally : {SeriesTally{{won, won}}, SeriesTally{{won, won, {{0, 1}}, won}},
                                         SeriesTally{{lost, lost, lost}}})
            QVERIFY(!tally.harderSetupAfterWins(setup));
        QVERIFY(!(SeriesTally{{won, won, won}}.harderSetupAfterWins(twoPeople(Game::Gato))));
        QVERIFY(!(SeriesTally{{won, won, won}}.harderSetupAfterWins(
            setupOf(Game::Gato, {"A:rojo", "B:azul:perfect"}))));
    }

    void undoAndRedoVisitEveryDecisionOfThePerson() {
        Referee referee(Random(9));
        referee.start(againstEasy({4, 4}));
        playToTheEnd(referee);
        const auto whole = referee.record().plies();
        for (int ply = referee.record().size() - 1; ply >= 0; --ply) {
            if (whole[ply].seat == 0) {
                referee.undo();
                QCOMPARE(referee.record().ply(), ply);
            }
        }
        QVERIFY(!referee.canUndo());
        while (referee.canRedo()) {
            QVERIFY(referee.awaitsPerson());
            referee.redo();
        }
        QCOMPARE(referee.record().plies(), whole);
        QVERIFY(referee.position()->isOver());
    }

    void undoIsSafeWhileTheMachineThinks() {
        Referee referee(Random(1));
        referee.start(defaultSetup(Game::Classic));
        submitAll(referee, "1");
        referee.undo();
        QTest::qWait(30);
        QCOMPARE(referee.record().ply(), 1);
        QVERIFY(!referee.canUndo());
        referee.redo();
        QTRY_COMPARE(referee.record().ply(), 3);
    }

    void masterPondersWithoutMovingAndStillAnswers() {
        auto setup = againstEasy({3, 3});
        setup.players[1].level = Level::Master;
        Referee referee(Random(1));
        referee.start(setup);
        QTest::qWait(400);
        QVERIFY(referee.awaitsPerson() && referee.record().size() == 0);
        submitAll(referee, "1,1h");
        letMachinePlay(referee);
        QCOMPARE(referee.record().size(), 2);
    }

    void undoKeepsTheDiceAndTheMachinesOpening() {
        Referee referee(scripted({0, 5}));
        referee.start(defaultSetup(Game::Gato));
        letMachinePlay(referee);
        referee.undo();
        QCOMPARE(referee.record().ply(), 1);
        QCOMPARE(referee.match().rolls, (std::vector<Roll>{{{1, 6}}}));
    }

    void eachEventFiresOnceAndInOrder() {
        Referee referee(Random(1));
        Cursor cursor(referee);
        QStringList events;
        const auto log = [&](auto signal, const char* name) {
            connect(&referee, signal, this, [&events, name] { events << name; });
        };
        log(&Referee::gameEnded, "ended");
        log(&Referee::turnChanged, "turn");
        log(&Referee::scoresChanged, "scores");
        log(&Referee::moved, "moved");
        log(&Referee::positionChanged, "position");
        log(&Referee::recordChanged, "record");
        log(&Referee::gameStarted, "started");
        const auto taken = [&] { return std::exchange(events, {}).join(' '); };
        referee.start(twoPeople(Game::Classic));
        QCOMPARE(taken(), "started record position scores turn");
        submitAll(referee, "1");
        QCOMPARE(taken(), "record position moved scores turn");
        submitAll(referee, "2 3");
        taken();
        submitAll(referee, "8");
        QCOMPARE(taken(), "record position moved scores ended");
        cursor.lookAt(2);
        cursor.lookAtLast();
        referee.setPlayers(setupOf(Game::Classic, {"A:rojo", "B:verde"}).players);
        QCOMPARE(taken(), "");
        referee.resume(referee.match());
        QCOMPARE(taken(), "started position scores");
    }

    void aSeatMovesFromOutsideWhileSomeoneLooksBack() {
        Outsider outsider;
        Referee referee(Random(1));
        Cursor looking(referee);
        const Cursor following(referee);
        referee.setOccupant(1, &outsider);
        referee.start(twoPeople(Game::Puntito, {{4, 4}}));
        QVERIFY(!outsider.question);
        submitAll(referee, "1,1h");
        QVERIFY(outsider.question == (SeatAndPly{1, 1}));
        QVERIFY(!referee.submitText("2,2h"));

        looking.lookAt(0);
        const QSignalSpy disturbed(&looking, &Cursor::changed);
        const Move move = referee.position()->legalMoves().back();
        const Refusal late{Refusal::Cause::NotYourTurn};
        QCOMPARE(referee.play({0, 1}, move), late);
        QCOMPARE(referee.play({1, 0}, move), late);
        QVERIFY(!referee.play({1, 1}, move));
        QCOMPARE(referee.play({1, 1}, move), late);
        QVERIFY(!outsider.question && disturbed.isEmpty());
        QCOMPARE(looking.position()->legalMoves().size(), 24U);
        QCOMPARE(following.lastTurn(), std::vector{move});
        QVERIFY(following.awaitsPerson() && !looking.awaitsPerson());

        referee.undo(); // This goes back to the person's last turn.
        QCOMPARE(following.ply(), 0);
        submitAll(referee, "1,1v");
        QCOMPARE(looking.ply(), 1);
    }

    void nobodyIsAskedUntilTheLastPauseEnds() {
        Outsider outsider;
        Referee referee(Random(1));
        referee.setOccupant(0, &outsider);
        referee.start(twoPeople(Game::Puntito));
        {
            const Referee::Pause outer(referee);
            QVERIFY(!outsider.question);
            {
                const Referee::Pause inner(referee);
            }
            QVERIFY(!outsider.question);
        }
        QVERIFY(outsider.question);
    }

    void theMachinePlaysOnWhileSomeoneLooksBack() {
        Referee referee(Random(1));
        Cursor cursor(referee);
        Tutor tutor(cursor);
        referee.start(againstEasy({5, 5}));
        submitAll(referee, "1,1h");
        cursor.lookAt(0);
        QTRY_COMPARE(referee.record().ply(), 2);
        QVERIFY(!tutor.submit(referee.position()->legalMoves().front()));
        QCOMPARE(cursor.position()->legalMoves().size(), 40U);
    }

    void theTutorHoldsAGiftBackOnce() {
        Referee referee(Random(1));
        const Cursor cursor(referee);
        Tutor tutor(cursor);
        tutor.setWarningsEnabled(true);
        referee.start(twoPeople(Game::Puntito, {{4, 4}}));
        submitAll(referee, "1,1h 1,1v");
        const MoveOrRefusal gift = referee.position()->parseMove("2,1v");
        QVERIFY(!tutor.submit(gift));
        QVERIFY(tutor.warning().value().comment.slip.value().fault == coach::Fault::NeedlessGift);
        QVERIFY(tutor.submit(gift));
        QVERIFY(!tutor.warning());
    }

    void theMachineSpeedsUpThroughAChain() {
        const MachinePace pace = MachinePace::natural();
        QVERIFY(pace.delayBeforeMove(0) > pace.delayBeforeMove(1) &&
                pace.delayBeforeMove(1) > pace.delayBeforeMove(5));
        QVERIFY(pace.delayBeforeMove(300) > 50ms);
    }

    void theTurnTimerMovesForAnEmptyTableOnlyAFewTimes() {
        Referee referee(Random(1));
        TurnTimer timer(referee, nullptr, 1ms);
        const QSignalSpy expiries(&timer, &TurnTimer::expired);
        referee.start(twoPeople(Game::Puntito));
        QVERIFY(!timer.secondsLeft());
        std::optional<Referee::Pause> pause(referee);
        timer.setLimit(3);
        QTest::qWait(20);
        QCOMPARE(timer.secondsLeft(), 3);
        pause.reset();
        QTRY_VERIFY(!timer.secondsLeft());
        QCOMPARE(expiries, (QList<QVariantList>{{0}, {1}, {0}}));
        QCOMPARE(referee.record().size(), 3);
        QVERIFY(timer.isSuspendedAfterTimeouts());
        referee.submit(referee.position()->legalMoves().front());
        QVERIFY(!timer.isSuspendedAfterTimeouts());
        QCOMPARE(timer.secondsLeft(), 3);
    }

    void lookingBackStopsTheTurnTimerButDoesNotRefillIt() {
        constexpr int limit = 100'000;
        Referee referee(Random(1));
        TurnTimer timer(referee, nullptr, 1ms);
        timer.setLimit(limit);
        referee.start(twoPeople(Game::Puntito));
        submitAll(referee, "1,1h");
        QTRY_VERIFY(timer.secondsLeft().value_or(limit) < limit);
        timer.setLookingBack(true);
        const auto left = timer.secondsLeft();
        QTest::qWait(10);
        timer.setLookingBack(false);
        QVERIFY(left.value_or(limit) < limit && timer.secondsLeft() == left);
    }
};

TEST_SUITE(RefereeTest)
#include "referee_test.moc"
