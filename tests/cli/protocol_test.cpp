#include "support/program.h"
#include "support/suite.h"

#include <csignal>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QString replyTo(const QByteArray& lines) {
    const Run session = runCli(Sandbox(), {"engine"}, lines);
    return session.status == 0 && session.error.isEmpty() ? session.out : "failed: " + session.error;
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void itIntroducesItself() {
        const QString reply = replyTo("ugi\r\n\n  isready \n");
        QVERIFY(reply.startsWith("id name Puntigato") && reply.endsWith("ugiok\nreadyok\n"));
        for (const QString option : {"Board", "Level", "Threads", "Hash", "Seed", "MultiPV", "Strict"})
            VERIFY_CONTAINS(reply, "option name " + option + " type ");
    }

    void queriesFollowTheGame() {
        QCOMPARE(
            replyTo(
                "setoption name bOaRd value 2x2\nposition startpos moves 1,1h\nquery p1turn\nquery gameover\nquery result\n"
                "position startpos moves 1,1h 1,2h 1,1v 2,1v\nquery gameover\nquery result\ngo movetime 5\nuginewgame\nquery p1turn\n"),
            "response false\nresponse false\nresponse none\nresponse true\nresponse p2win\nbestmove none\nresponse true\n");
    }

    void aProofIsGivenAtOnceAndAfterTheEndOfInput() {
        VERIFY_CONTAINS(replyTo("setoption name Board value 4x4\ngo movetime 600000\n"),
                        "score boxes -3 exact pv ");
    }

    void aCaptureIsOneMoveWithTheWorthOfTheRest() {
        const QString reply =
            replyTo("setoption name Board value 3x2\nposition startpos moves 1,1h 1,2h 1,1v\ngo depth 10\n");
        QVERIFY2(reply.endsWith("score boxes 2 exact pv 2,1v\nbestmove 2,1v\n"), qPrintable(reply));
    }

    void aPositionAsTextBringsItsOwnBoard() {
        const QString reply =
            replyTo("position fen 4x2 000/000 00.. 0.. 2 moves 3,1v\nquery p1turn\ngo depth 10\n");
        QVERIFY2(reply.startsWith("response false\n") &&
                     reply.endsWith("score boxes 1 exact pv 4,1v\nbestmove 4,1v\n"),
                 qPrintable(reply));
        QCOMPARE(
            replyTo(
                "position fen 3x2 00/00 000 02 1\nquery result\nuginewgame\nposition startpos moves 8,9h\n"),
            "response p2win\n");
        VERIFY_CONTAINS(replyTo("position fen 2x2 0/0 00 . 1\n"), "box 1,1 has all four sides");
    }

    void aBadLineChangesNothing() {
        const QByteArrayList bad{"hola",
                                 "position startpos moves 2,2h 2,2h",
                                 "position startpos moves 9,1h",
                                 "position fen x",
                                 "position fen 2x2 ./. .. . 3",
                                 "position fen 2x2 0/. .. . 1 moves 1,1h",
                                 "position moves 1,1h",
                                 "position",
                                 "setoption name Board value 21x2",
                                 "setoption name Level value perfect",
                                 "setoption name Threads value 0",
                                 "setoption name Hash value -1",
                                 "setoption name Seed value x",
                                 "setoption name Strict value maybe",
                                 "setoption name Nada value 1",
                                 "setoption",
                                 "go movetime",
                                 "go nodes -1",
                                 "go fast",
                                 "query",
                                 QByteArray(3'000'000, 'x')};
        const QStringList replies =
            replyTo("position startpos moves 1,1h\n" + bad.join("\nquery p1turn\n") + "\nquery p1turn\n")
                .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(replies.size(), 2 * bad.size());
        QCOMPARE(replies.filter("info string ").size(), bad.size());
        QCOMPARE(replies.count("response false"), bad.size());
    }

    void multiPvGivesTheBestMovesWithTheirLines() {
        QCOMPARE(replyTo("setoption name Board value 3x2\nsetoption name MultiPV value 2\n"
                         "position startpos moves 1,1h 1,2h 1,1v 2,1h 2,2h\ngo\n")
                     .remove(QRegularExpression("nodes \\d+ ")),
                 "info multipv 1 score boxes 2 exact pv 2,1v 3,1v\n"
                 "info multipv 2 score boxes -2 exact pv 3,1v 2,1v\nbestmove 2,1v\n");
    }

    void strictEndsTheGameAtARefusedPosition() {
        const QString reply = replyTo("setoption name Strict value true\nposition startpos moves 1,1h 1,1h\n"
                                      "query gameover\nquery result\ngo movetime 5\n"
                                      "position startpos moves 1,1h\nquery gameover\nquery p1turn\n");
        QCOMPARE(reply, "info string move 2, '1,1h', is not a free line\nresponse true\nresponse none\n"
                        "bestmove none\nresponse false\nresponse false\n");
    }

    void anInfiniteSearchAnswersIsreadyAndWaitsForStop() {
        const Sandbox home;
        for (const QByteArray board : {"2x2", "6x6"}) {
            Program engine(home, "puntigato-cli", {"engine"});
            engine.type("setoption name Board value " + board +
                        "\nsetoption name Threads value 2\ngo infinite\n");
            if (board == "2x2")
                engine.readUntil("exact");
            engine.type("isready\n");
            QVERIFY(!engine.readUntil("readyok").contains("bestmove"));
            engine.type("stop\n");
            engine.readUntil("bestmove ");
            engine.type("go infinite\n");
            engine.closeWriteChannel();
            QCOMPARE(engine.status(), 0);
        }
    }

    void isreadyAndStopDoNotWaitBehindOtherCommands() {
        const Sandbox home;
        Program engine(home, "puntigato-cli", {"engine"});
        engine.type("setoption name Board value 6x6\ngo movetime 6000000\nposition startpos moves 1,1h\n"
                    "query p1turn\ngo movetime 6000000\nisready\n");
        QCOMPARE(engine.readUntil("readyok\n"), "readyok\n");
        engine.type("stop\nquit\n");
        QVERIFY(!engine.readUntil("bestmove ").contains("response"));
        QVERIFY(engine.readUntil("bestmove ").contains("response false"));
        QCOMPARE(engine.status(), 0);
    }

    void aBatchOfSearchesEndsAtItsQuit() {
        const Sandbox home;
        Program engine(home, "puntigato-cli", {"engine"});
        engine.type("setoption name Seed value Random\nsetoption name Board value 6x6\n"
                    "go nodes 20000\nuginewgame\ngo nodes 20000\nuginewgame\nquit\n");
        QCOMPARE(engine.status(), 0);
        const QString reply = engine.readAllStandardOutput();
        QVERIFY2(reply.count("bestmove") == 2 && !reply.contains("info string"), qPrintable(reply));
    }

    void theGamesOptionsAreRefused() {
        const Run call = runCli(Sandbox(), {"engine", "--board", "3x3"});
        QCOMPARE(call.status, 2);
        VERIFY_CONTAINS(call.error, "setoption");
    }

    void ctrlCEndsASearchThatIsBeingWaitedFor() {
        const Sandbox home;
        Program engine(home, "puntigato-cli", {"engine"});
        engine.type("setoption name Board value 6x6\ngo movetime 6000000\nisready\nuginewgame\n");
        engine.readUntil("readyok");
        ::kill(static_cast<pid_t>(engine.processId()), SIGINT);
        QCOMPARE(engine.status(), 0);
    }

    void everyLevelAnswersEveryKindOfLimit() {
        for (const Level level : levelsOf(Game::Puntito)) {
            const QByteArray session =
                "setoption name Board value 5x5\nsetoption name Level value " +
                QByteArrayView(idOf(level)).toByteArray() +
                "\ngo nodes 50\ngo depth 1\ngo movetime 0\ngo p1time 40 p2time 9000000 p1inc 0 p2inc 0\n";
            QCOMPARE(replyTo(session).count("bestmove "), 4);
        }
    }

    void aSeedAndANodeBudgetRepeat() {
        const QByteArray search = "setoption name Seed value 7\ngo nodes 2000\n";
        QCOMPARE(replyTo(search).section("bestmove", 1), replyTo(search).section("bestmove", 1));
    }
};

TEST_SUITE(ProtocolTest)
#include "protocol_test.moc"
