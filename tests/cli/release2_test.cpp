#include "people/history/history.h"
#include "people/ladder/careers.h"
#include "school/report/report.h"
#include "school/tournament/placings.h"
#include "support/careers.h"
#include "support/recorded.h"
#include "support/rooms.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

QStringList gamesAt(Computer& computer) {
    const History history(computer.saved);
    EVENTUALLY(!history.isLoading());
    QStringList rows;
    for (const GameEntry& entry : history.entries())
        rows << headingOf(entry) + " · " + resultOf(entry);
    return rows;
}

int ladderStarsOf(Computer& computer, const QString& name) {
    Careers careers(computer.games, computer.people);
    careers.refresh();
    EVENTUALLY(careers.isLoaded());
    return Knowledge({}, {}, careers.of(computer.people.roster().idOfName(name)).stars()).stars();
}

int courseStarsAt(Computer& computer) {
    return computer.people.progress().knowledge({}).stars();
}

QStringList reportAt(const Computer& computer) {
    QStringList rows;
    Report report = Report::of(computer.group(), computer.classes.folder());
    std::ranges::sort(report.rows, {},
                      [](const Report::Row& row) { return row.pupil.place; }); // The order in release 2.
    for (const Report::Row& row : std::as_const(report.rows)) {
        QStringList cells{row.pupil.name};
        for (const TaskProgress& task : row.tasks)
            cells << (task.hasBegun ? task.text() : "-");
        rows << cells.join('|') + '|' + QString::number(row.games.played);
    }
    return rows;
}

constexpr auto rowOfLucia = "Lucía Núñez|Hecho|1 de 2|1 de 12|Hecho|Hecho|2";
constexpr auto rowOfMaria = "María Agüero|Hecho|0 de 2|-|Empezado|-|1";

} // namespace

/// Checks today's program against what release 2 printed and stored. The fixtures were recorded from that
/// release, and must never be edited. The expected values here are those that its window showed.
class Release2Test : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        setLanguage(Language::Spanish);
        QVERIFY(QDir::setCurrent(fixture("release2")));
    }

    void aSessionPrintsTheSame_data() { addRecordedSessions(); }

    void aSessionPrintsTheSame() {
        QFETCH(const QString, path);
        if (path.contains("puntito-apprentice-amateur") || path.contains("puntito-three-cats"))
            QSKIP("`amateur` plays otherwise than in release 2, as the changelog says.");
        const RecordedSession session(path);
        const auto linesOf = [](QString printed) {
            // The coach's reason for the best move of an analysis may be reworded.
            return printed
                .remove(QRegularExpression(R"((?<=id name Puntigato )[\d.]+|(?m)^\d+,\d+[hv]\K: .*)"))
                .split('\n');
        };
        if (session.arguments.first() == "hint" || session.arguments.first() == "review")
            QCOMPARE(factsIn(session.replay()), factsIn(session.printed));
        else
            QCOMPARE(linesOf(session.replay()), linesOf(session.printed));
    }

    void aChildsHomeOpensWhole() {
        const RecordedHome home("child");
        {
            Computer computer(home);
            QCOMPARE(gamesAt(computer),
                     (QStringList{"Gato · Tomás contra Sofía · ¡Ganó Tomás!",
                                  "Puntito · Tomás contra Pelusa · Tomás se rindió. ¡Ganó Pelusa!",
                                  "Puntito · Tomás contra Pelusa · ¡Ganó Tomás! 7–2",
                                  "Puntito · Sofía contra Nube · Sin terminar · 6 jugadas",
                                  "Puntito · Mi apertura · Análisis · 3 jugadas",
                                  "Puntito · Cuatro de golpe · Ejercicio · ¿Cómo gana Chispa?",
                                  "Puntito · Sofía contra Chispa · ¡Ganó Chispa! 9–0",
                                  "Puntito · Sofía contra Canela · ¡Ganó Sofía! 7–2",
                                  "Puntito · Sofía contra Pelusa · ¡Ganó Sofía! 9–0"}));
            QCOMPARE(computer.people.current()->name, "Sofía");
            QCOMPARE((QList{ladderStarsOf(computer, "Sofía"), ladderStarsOf(computer, "Tomás")}),
                     (QList{5, 2}));
            QCOMPARE(courseStarsAt(computer), 5);
            QCOMPARE(unlearntMistakesIn(computer.people.progress()), 4);
            QCOMPARE(computer.settings.text("view/theme"), "chalkboard");

            const QFileInfoList files = home.games();
            QVERIFY(
                std::get<GamePtr>(computer.games.open(files[2].filePath()))->clock().timeLeft(0).has_value());
            const auto annotated = std::get<GamePtr>(computer.games.open(files[6].filePath()));
            const AnalysisPtr analysis = computer.games.analyse(annotated, 16);
            QCOMPARE(analysis->board().tree().children(analysis->board().node()).size(), 2U);
        }
        QCOMPARE(home.changedFiles(), QStringList());
    }

    void aTeachersHomeOpensWholeAndItsRoomGoesOn() {
        const RecordedHome home("teacher");
        Station teacher(home);
        QVERIFY(teacher.classes.isTaughtHere() && teacher.classes.teacher().hasInheritedPin());
        QCOMPARE(problemOf([&] { teacher.classes.teacher().checkPin("1234"); }), QString());
        VERIFY_CONTAINS(problemOf([&] { teacher.classes.teacher().checkPin("1235"); }), "no es el PIN");
        QCOMPARE(teacher.group().settings.name, "5.º B Cóndores");
        QVERIFY(teacher.group().settings.barred == std::set{Help::Undo});
        QCOMPARE(
            reportAt(teacher),
            (QStringList{rowOfLucia, "José Andrés Peña|-|-|-|-|-|1", rowOfMaria, "Iñaki Gómez|-|-|-|-|-|0",
                         "Raúl Ibáñez|Hecho|0 de 2|-|Empezado|-|1", "Zoé Martín|-|-|-|-|-|0"}));
        QCOMPARE(gamesAt(teacher).size(), 2);
        const ClassFolder kept = teacher.classes.folder();
        const Tournament tournament = kept.tournament(kept.tournamentIds().first());
        QVERIFY(tournament.rounds.size() == 2 && tournament.length == 5);
        QCOMPARE(teacher.group().nameOf(placingsOf(tournament).first().pupil), "Iñaki Gómez");
        QCOMPARE(home.changedFiles(), {"data/puntigato/classes/" + kept.id() + "/class.json"});
        QVERIFY(!filesUnder(home.path())
                     .values()
                     .join()
                     .contains(decodeClass(
                                   contentsOf("teacher/data/puntigato/classes/" + kept.id() + "/class.json"))
                                   .release2PinHash.toUtf8()));

        teacher.rooms.openClass();
        QCOMPARE(teacher.host().room().code, "630985");
        QCOMPARE(teacher.host().gameAt(3)->currentMatch().record.ply(), 5);
    }

    // The home's room is not resumed, because its ticket names an address other than the tests' loopback
    // address.
    void aPupilsHomeOpensWhole() {
        const RecordedHome home("pupil");
        {
            Computer computer(home);
            QCOMPARE(
                gamesAt(computer),
                (QStringList{"Puntito · Raúl Ibáñez contra Lucía Núñez · Sin terminar · 5 jugadas",
                             "Puntito · Lucía Núñez contra José Andrés Peña · ¡Ganó José Andrés Peña! 6–3",
                             "Puntito · Lucía Núñez contra Pelusa · ¡Ganó Lucía Núñez! 9–0"}));
            QCOMPARE(ladderStarsOf(computer, "Lucía Núñez"), 3);
            QCOMPARE(courseStarsAt(computer), 5);
            QVERIFY(!computer.classes.isTaughtHere() && reportAt(computer).contains(rowOfLucia));
            QCOMPARE(net::RejoinTicket::load(home.store()).value().hello.code, "630985");
        }
        QCOMPARE(home.changedFiles(), QStringList());
    }

    void aPupilsComputerFollowsTheKeyThatItsTeacherHasGained() {
        const RecordedHome desk("teacher");
        const RecordedHome lab("pupil");
        Station teacher(desk);
        Computer computer(lab);
        const QString oldFile = QDir("stick").entryInfoList({"Clase*"}).first().absoluteFilePath();
        QVERIFY(teacher.importResults(computer.handIn(lab.path("usb"))).files == 1);
        teacher.classes.change([](SchoolClass& group) { group.rename("6.º B"); });
        teacher.classes.saveAs(lab.path("usb/Clase.puntigato"));
        computer.classes.importFile(lab.path("usb/Clase.puntigato"));
        for (Computer* each : {&computer, static_cast<Computer*>(&teacher)}) {
            VERIFY_CONTAINS(each->classes.importFile(oldFile).join(' '), "no lleva la firma");
            QCOMPARE(each->group().settings.name, "6.º B");
        }
        QVERIFY(!computer.classes.isTaughtHere() && reportAt(computer).contains(rowOfLucia));
        QVERIFY(!filesUnder(lab.folder().root()).values().join().contains("\"pin\""));
        QVERIFY(ResultsFile::decode(contentsOf(computer.handIn(lab.path("usb")))).key);
    }

    void theFilesOnAStickOpenOnANewComputer() {
        const Sandbox home;
        Computer computer(home);
        computer.classes.importFile(QDir("stick").entryInfoList({"Clase*"}).first().absoluteFilePath());
        computer.classes.takeOver(QString(computer.group().id));
        QCOMPARE(computer.importResults(QDir("stick").absolutePath()).pupils.size(), 2);
        QVERIFY(reportAt(computer).contains(rowOfMaria));
    }
};

TEST_SUITE(Release2Test)
#include "release2_test.moc"
