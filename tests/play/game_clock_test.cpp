#include "play/referee/game_clock.h"
#include "play/referee/phrases.h"
#include "storage/formats/match_format.h"
#include "storage/settings/settings.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

using namespace std::chrono_literals;

Setup withClock(Setup setup, std::chrono::seconds increment = 0s) {
    setup.clock = {1h, increment};
    return setup;
}

} // namespace

class GameClockTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheMoversClockRunsAndEachMoveAddsTheIncrement() {
        Referee referee(Random(1));
        const GameClock clock(referee, nullptr);
        referee.start(withClock(twoPeople(Game::Puntito), 600s));
        QTest::qWait(20);
        QVERIFY(clock.timeLeft(0) == 1h);
        submitAll(referee, "1,1h");
        QTRY_VERIFY(clock.timeLeft(1) < 1h);
        QVERIFY(clock.timeLeft(0) == 70min);
        const Referee::Pause pause(referee);
        const auto held = clock.timeLeft(1);
        QTest::qWait(20);
        QVERIFY(clock.timeLeft(1) == held &&
                decodeMatch(encodeMatch(referee.match())).timeLeft.at(1) == held);
    }

    void undoingAMoveTakesItsIncrementBack() {
        Match match = matchOf(withClock(twoPeople(Game::Puntito), 10s), "1,1h 2,1h");
        match.timeLeft[0] = 50s;
        Referee referee(Random(1));
        const GameClock clock(referee, nullptr);
        const Referee::Pause pause(referee);
        referee.resume(match);
        for (int round = 0; round < 6; ++round) {
            submitAll(referee, "3,1h");
            QVERIFY(clock.timeLeft(0) == 60s);
            referee.undo();
            QVERIFY(clock.timeLeft(0) == 50s);
        }
        referee.redo();
        QVERIFY(clock.timeLeft(0) == 60s && clock.timeLeft(1) == 1h);
    }

    void noUndoingOrRedoingGainsTimeOrLosesTheGame() {
        Match match = matchOf(withClock(twoPeople(Game::Puntito), 10s), "1,1h 2,1h 3,1h 4,1h 5,1h");
        match.timeLeft[0] = 11s;
        Referee referee(Random(1));
        const GameClock clock(referee, nullptr);
        const Referee::Pause pause(referee);
        referee.resume(match);
        Random random(1);
        for (int step = 0; step < 200; ++step) {
            if (random.below(2) == 0)
                referee.undo();
            else
                referee.redo();
            QVERIFY(clock.timeLeft(0) > 0s && clock.timeLeft(0) <= 11s);
            QVERIFY(referee.canRedo() || clock.timeLeft(0) == 11s);
        }
    }

    void runningOutLosesForGood() {
        Match match = matchOf(withClock(twoPeople(Game::Puntito, {{3, 3}})), "1,1h 1,2h 1,1v 2,1v");
        match.timeLeft[1] = 30ms;
        Referee referee(Random(1));
        const GameClock clock(referee, nullptr);
        referee.resume(match);
        QTRY_VERIFY(referee.position()->isOver());
        QVERIFY(!referee.canUndo() && encodeMatch(referee.match()).contains("\"version\": 2"));
        const Match read = decodeMatch(encodeMatch(referee.match()));
        QCOMPARE(describeState(read.setup, read.position()), "Se acabó el tiempo de Beto. ¡Ganó Ana!");
        referee.rematch();
        QVERIFY(clock.timeLeft(1) == 1h);
    }

    void aMachineHasNoClock() {
        Referee referee(Random(1));
        const GameClock clock(referee, nullptr);
        referee.start(withClock(defaultSetup(Game::Puntito)));
        QVERIFY(clock.timeLeft(0) && !clock.timeLeft(1));
    }

    void aFaceShowsNoZeroWhileTimeIsLeft() {
        QCOMPARE(formatClockTime(1ms), "0:01");
        QCOMPARE(formatClockTime(125s), "2:05");
    }

    void aStartAndAClockAreRememberedAndDealtAfresh() {
        const Sandbox home;
        Setup setup = withClock(twoPeople(Game::Puntito, {{6, 6}}), 2s);
        setup.start = {Start::Kind::RandomLines, 2, 1};
        Settings(home.store(), home.settingsPath()).setSetup(setup);
        QVERIFY(Settings(home.store(), home.settingsPath()).setup(Game::Puntito) == setup);
        Referee referee(Random(1));
        referee.start(setup);
        const PositionPtr first = referee.position();
        referee.rematch();
        QVERIFY(first->turn() == 0 && referee.position()->turn() == 1 && referee.position()->score(1) == 2);
        QVERIFY(first->legalMoves() != referee.position()->legalMoves());
        // The file lists Beto first, since he starts this game.
        QCOMPARE(decodeMatch(encodeMatch(referee.match())).position().score(0), 2);
    }
};

TEST_SUITE(GameClockTest)
#include "game_clock_test.moc"
