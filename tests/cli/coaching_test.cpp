#include "storage/disk/files.h"
#include "storage/formats/match_format.h"
#include "support/program.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace puntigato;
using namespace puntigato::test;

namespace {

Run coachOn(const Match& match, const QStringList& arguments) {
    const Sandbox home;
    return runCli(home, arguments + QStringList{home.write("game.puntigato", encodeMatch(match))});
}

QJsonObject jsonOf(const Match& match, const QString& command) {
    return QJsonDocument::fromJson(coachOn(match, {command, "--json"}).out.toUtf8()).object();
}

Match chains(const std::string& more = {}) {
    return matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen + more);
}

} // namespace

class CoachingTest : public QObject {
    Q_OBJECT

private slots:
    void aHintHasAMoveAValueAndAReason() {
        const QJsonObject hint = jsonOf(chains(), "hint");
        QCOMPARE(hint.keys(), (QStringList{"detail", "move", "reason", "text", "value"}));
        QCOMPARE(hint["move"], "2,1v");
        QCOMPARE(hint["value"], 6);
        QCOMPARE(hint["reason"], "leave-two");
        QVERIFY(hint["text"].toString().startsWith("Hay una cadena de 5: toma 3 y deja 2."));
        const Run words = coachOn(chains(), {"hint", "--lang", "en"});
        QCOMPARE(words.status, 0);
        VERIFY_CONTAINS(words.out, "take 3 and leave 2");
        VERIFY_CONTAINS(words.out,
                        "Draw the line 2,1 vertical. If nobody slips, you can expect a win (8–2).");

        const QJsonObject block = jsonOf(matchOf(twoPeople(Game::Gato), "1 5 2"), "hint");
        QVERIFY(block["move"] == "3" && block["value"] == 0 && block["reason"] == "block");
    }

    void aStageChangesTheWordsAndNotTheValue() {
        const QJsonObject hint =
            QJsonDocument::fromJson(coachOn(chains(), {"hint", "--json", "--stage", "1"}).out.toUtf8())
                .object();
        QVERIFY(hint["value"] == 6 && hint["reason"] == "take-box" && hint["detail"].isNull());
        for (const char* stage : {"0", "5", "dos"}) {
            const Run run = coachOn(chains(), {"review", "--stage", stage});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.error, "del 1 al 4");
        }
    }

    void nobodysBoxesAreInNoScore() {
        Match match(twoPeople(Game::Puntito, {{5, 2}}), 0);
        match.record = GameRecord(startingFrom(match.record.table(), "5x2 0000/0000 000.. 02.. 1"));
        VERIFY_CONTAINS(coachOn(match, {"hint"}).out, "una victoria por 2 a 1");
        VERIFY_CONTAINS(coachOn(match, {"show"}).out, "|###|(B)|");
    }

    void aResignationIsToldInEachGame() {
        const Sandbox home;
        for (const Game game : allGames) {
            const QString file = home.write("game.puntigato", encodeMatch(matchOf(twoPeople(game), "")));
            const Run played = runCli(home, {"resume", file}, "me rindo\n1\n");
            QCOMPARE(played.status, 0);
            const bool second = game == Game::Classic;
            VERIFY_CONTAINS(played.out, second ? "Beto se rindió." : "Ana se rindió.");
            const Match saved = readMatch(home.games().first().filePath());
            QCOMPARE(saved.position().outcome(), Outcome{{second ? 0 : 1}});
            VERIFY_CONTAINS(coachOn(saved, {"show", "--lang", "en"}).out, " resigned. ");
        }
    }

    void aReviewTellsOfANeedlessResignation() {
        for (const Seat seat : {0, 1}) {
            Match match = chains();
            match.record.forfeit(seat);
            const QString review = coachOn(match, {"review"}).out;
            VERIFY_CONTAINS(review, seat == 0 ? "Ana se rindió. " : "Beto se rindió. ");
            QCOMPARE(review.contains("no estaba perdida"), seat == 0);
        }
    }

    void whatIsNotProvedIsNull() {
        const Setup three = setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:verde"}, {{3, 3}});
        for (const Match& match :
             {matchOf(twoPeople(Game::Puntito), "1,1h"), matchOf(three, "1,1h 1,1v 2,1v")}) {
            const QJsonObject hint = jsonOf(match, "hint");
            QVERIFY(hint["value"].isNull() && hint["move"].isString());
        }
        const QJsonValue gift = jsonOf(matchOf(three, "1,1h 1,1v 2,1v"), "review")["moves"].toArray().last();
        QVERIFY(gift["verdict"] == "unknown" && gift["loss"].isNull() && gift["reason"] == "needless-gift");
        const QJsonObject over = jsonOf(chains(greedyEnding), "hint");
        QVERIFY(over["move"].isNull() && over["reason"] == "game-over");
    }

    void aReviewHasEveryMove() {
        const Match match = matchOf(twoPeople(Game::Classic), "2 1 3 9");
        const QJsonArray moves = jsonOf(match, "review")["moves"].toArray();
        QCOMPARE(moves.size(), 5);
        QCOMPARE(moves[0].toObject().keys(),
                 (QStringList{"better", "detail", "loss", "move", "player", "reason", "text", "verdict"}));
        QVERIFY(moves[0]["move"] == "5" && moves[0]["verdict"] == "best" && moves[0]["loss"] == 0 &&
                moves[0]["better"].isNull());
        QVERIFY(moves[1]["player"] == "Beto" && moves[1]["verdict"] == "mistake" && moves[1]["loss"] == 1);
        QVERIFY(QString("1379").contains(moves[1]["better"].toString("none")));
        VERIFY_CONTAINS(coachOn(match, {"review"}).out,
                        "La partida se decidió en la jugada 2.\n\nJugada 2, Beto: casilla 2 (error)");
        QCOMPARE(jsonOf(matchOf(twoPeople(Game::Gato), ""), "review").value("moves"),
                 QJsonValue(QJsonArray()));
    }

    void aReviewGivesBothEndingsTheBestMoveAndALesson() {
        const Match match = readMatch(fixture("coach/loop-or-chain.puntigato"));
        const QJsonValue move = jsonOf(match, "review")["moves"].toArray().at(15);
        QCOMPARE(move["reason"], "chain-before-loop");
        for (const char* key : {"move", "better"}) {
            QCOMPARE(move["endings"][key][0], move[key]);
            QCOMPARE(move["endings"][key].toArray().size(), 9);
        }
        const QString words = coachOn(chains(greedyEnding), {"review"}).out;
        VERIFY_CONTAINS(words, "(la mejor)");
        VERIFY_CONTAINS(words, "Para aprender: ");
    }

    void wrongCallsAndBadFilesAreExplained() {
        const Sandbox home;
        for (const char* command : {"hint", "review"}) {
            QCOMPARE(runCli(home, {command}).status, 2);
            const Run bad = runCli(home, {command, home.write("bad.puntigato", "{"), "--json"});
            QVERIFY(bad.status == 1 && bad.out.isEmpty());
            VERIFY_CONTAINS(bad.error, "cortado");
        }
        const Run run = coachOn(chains(), {"show", "--json"});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.error, "--json");
    }
};

TEST_SUITE(CoachingTest)
#include "coaching_test.moc"
