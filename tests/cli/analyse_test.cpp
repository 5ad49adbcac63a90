#include "play/notation/import.h"
#include "storage/formats/match_format.h"
#include "support/program.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QJsonObject analysisOf(const Sandbox& home, const QStringList& arguments) {
    return QJsonDocument::fromJson(runCli(home, QStringList{"analyse", "--json"} + arguments).out.toUtf8())
        .object();
}

} // namespace

class AnalyseTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveIsListedBestFirst() {
        const Sandbox home;
        const Match match = matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen);
        const QJsonObject found =
            analysisOf(home, {home.write("a.puntigato", encodeMatch(match)), "--seconds", "100"});
        QCOMPARE(found["position"].toString().toStdString(), match.position().text(0));
        const QJsonArray moves = found["moves"].toArray();
        QCOMPARE(moves.size(), 11);
        QVERIFY(moves[0]["move"] == "2,1v" && moves[0]["value"] == 6 && moves[0]["estimate"] == 6 &&
                moves[0]["chance"] == 1);
        QCOMPARE(moves[0]["line"].toArray().size(), 11);
        QVERIFY(moves[10]["value"].toInt() < 0 && moves[10]["chance"] == 0);
    }

    void whatIsNotProvedHasNoValue() {
        const Sandbox home;
        const QJsonArray moves =
            analysisOf(home, {home.write("a.txt", "5,5h"), "--board", "9x9", "--seconds", "0,2"})["moves"]
                .toArray();
        QCOMPARE(moves.size(), 143);
        for (const QJsonValue move : moves)
            QVERIFY(move["value"].isNull() && move["estimate"].isNull() && move["chance"].isNull() &&
                    move["control"].isUndefined() && move["line"][0] == move["move"]);
    }

    void everyCommandTakesEveryNotation() {
        const Sandbox home;
        for (const QString name :
             {"moves-4x4.txt", "dot-to-dot-4x4.txt", "diagram-narrow.txt", "diagram-prsboxes.box"})
            for (const QString command : {"show", "hint", "review", "analyse", "resume"}) {
                const Run run =
                    runCli(home, {command, fixture("notations/" + name), "--board", "4x4"}, "me rindo\n");
                QVERIFY2(run.status == 0, qPrintable(command + ' ' + name + run.error));
                QCOMPARE(run.error.contains("no dice a quién le toca"), name.startsWith("diagram"));
            }
    }

    void whatTheTerminalDrawsReadsBack() {
        const Sandbox home;
        Random random(2);
        for (int round = 0; round < 12; ++round) {
            Table table = anyTable(random);
            table.first = 0;
            Match match(setupWithUnnamedPeople(table), GameRecord(table));
            playAtRandom(match.record, random,
                         2 * static_cast<int>(match.position().legalMoves().size()) / 3);
            const QString drawn = runCli(home, {"show", "--lang", round % 2 == 0 ? "es" : "en",
                                                home.write("a.puntigato", encodeMatch(match))})
                                      .out;
            const PositionPtr read = readNotation(drawn).record.position();
            QVERIFY2(read->legalMoves() == match.position().legalMoves() &&
                         read->score(1) == match.position().score(1) &&
                         (read->isOver() || read->turn() == match.position().turn()),
                     qPrintable(drawn));
        }
    }

    void wrongCallsAndBadFilesAreToldApart() {
        const Sandbox home;
        const QString list = fixture("notations/moves-4x4.txt");
        for (const auto& [arguments, status, message] : QList<std::tuple<QStringList, int, QString>>{
                 {{"show", list}, 1, "añade --board. El menor en que caben es 4x4"},
                 {{"show", list, "--board", "3x3"}, 1, "línea 1, jugada 2"},
                 {{"show", fixture("notations/position.txt"), "--board", "4x4"}, 1, "Su tablero es de 3x3"},
                 {{"show", home.write("a.txt", "[nota] hola")}, 1, "ni una posición"},
                 {{"show", home.write("empty.txt", {}), "--board", "4x4"}, 1, "vacío"},
                 {{"resume", home.write("a.json", contentsOf(fixture("v1/gato.puntigato"))), "--board",
                   "4x4"},
                  2,
                  "quita --board"},
                 {{"show", list, "--board", "x"}, 2, "El tablero «x» no sirve"},
                 {{"analyse", list, "--seconds", "nan"}, 2, "El tiempo «nan» no sirve"},
                 {{"analyse", list, "--seconds", "0", "--lang", "en"}, 2, "The time “0” will not do"},
                 {{"show", list, "--seconds", "1"}, 2, "solo sirve con analyse"}}) {
            const Run run = runCli(home, arguments);
            VERIFY_CONTAINS(run.error, message);
            QCOMPARE(run.status, status);
        }
    }
};

TEST_SUITE(AnalyseTest)
#include "analyse_test.moc"
