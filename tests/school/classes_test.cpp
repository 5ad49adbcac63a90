#include "school/records/results_format.h"
#include "school/report/report.h"
#include "school/tournament/placings.h"
#include "school/tournament/tournament_format.h"
#include "storage/store/sweep.h"
#include "support/school.h"
#include "support/suite.h"
#include "text/typed_text.h"

#include <QDirIterator>
#include <QThread>

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;

namespace {

template <typename Item>
QList<Item> shuffledWithRepeats(QList<Item> items, Random& random) {
    for (int repeats = random.below(4); repeats > 0; --repeats)
        items << random.pick(items);
    for (auto left = static_cast<int>(items.size()); left > 1; --left)
        items.swapItemsAt(left - 1, random.below(left));
    return items;
}

QString classFileIn(const Sandbox& place, const SchoolClass& group) {
    return place.write("usb/Clase.puntigato", signedByTeacher(group).file);
}

/// The row of the pupil who had this place in the class's list as it was entered.
const Report::Row& rowAt(const Report& report, int place) {
    return *std::ranges::find(report.rows, place, [](const Report::Row& row) { return row.pupil.place; });
}

QString rowOf(const Report& report, int place) {
    QStringList cells;
    for (const TaskProgress& attainment : rowAt(report, place).tasks)
        cells << attainment.cell();
    return cells.join('|');
}

/// Makes changes until the process is killed. After each change it writes a marker file that confirms the
/// change.
[[noreturn]] void changeUntilKilled(const Sandbox& home, const SchoolClass& group, const QString& tournament,
                                    int seed) {
    Random random(seed);
    Store store(home.folder());
    const ClassFolder kept(store, group.id);
    for (int step = 0;; ++step) {
        const QString name = QString("s%1n%2").arg(seed).arg(step);
        insistOn([&] { addTaskIn(kept, group, name); });
        PupilRecord record = anyRecord(group, group.pupils.first(), 1, random);
        record.attempts.solved << name;
        insistOn([&] { kept.add(group.pupils.first().id, record); });
        insistOn(
            [&] { kept.changeTournament(tournament, [&](Tournament& changed) { changed.absent << name; }); });
        home.write("confirmed/" + name, {});
        if (step == 12)
            pause(); // A class has room for only so many tasks.
    }
}

} // namespace

class ClassesTest : public QObject {
    Q_OBJECT

private slots:
    void aClassStaysOutOfTheFamilysListUntilAPupilSitsDown() {
        const Sandbox home;
        const Person daughter = enrol(home, {"Ana"});
        Computer computer(home);
        computer.classes.create("4B", named({"Ana", "Beto"}));
        QCOMPARE(computer.people.roster().people.size(), 1);
        computer.seat({"Ana"});
        QVERIFY(computer.people.current()->name == "Ana (4B)" && computer.people.roster().people.size() == 2);
        computer.people.choose(daughter.id);
        computer.people.markSolved(lessons().front().exercises.front());
        QVERIFY(computer.classes.present().isEmpty() && computer.recorder.results().records.isEmpty());
        computer.classes.create("4B", named({"Carla"}));
        QCOMPARE(Computer(home).group().settings.name, "4B (2)");
        QCOMPARE(Computer(home).classes.all().size(), 2);
    }

    void twoAtOneComputerBothGetTheCreditAlsoAfterARestart() {
        const Sandbox home;
        const SchoolClass group = withWork(classOf(3));
        keep(home, group);
        Computer(home).seat({"Sofía", "Sofía Ruiz"});
        Computer computer(home);
        const auto& steps = unitNamed("first-box").exercises;
        computer.people.markMissed(steps[0]);
        for (const Exercise& step : steps)
            computer.people.markSolved(step);
        computer.people.markMissed(steps[1]); // A miss after the step is solved does not count.
        computer.finish(duelAgainst(Level::Learner, Duel::Result::Won, computer.people.current()->player()));
        const Report report = Report::of(group, computer.classes.folder());
        QCOMPARE(rowOf(report, 0), "Hecho|—|—|Hecho");
        QCOMPARE(rowOf(report, 1), "Hecho|—|—|Hecho");
        QCOMPARE(rowOf(report, 2), "—|—|—|—");
        QVERIFY(report.mostMissed->missed == 2 &&
                report.mostMissed->match.position().text(0) == steps[0].position()->text(0));
        computer.seat({"Sofía Ruiz"});
        QVERIFY(computer.people.progress().isSolved(steps[0]) && computer.people.present().size() == 1);
    }

    void theTeachersBarsHoldForPupilsAndStayWithTheGame() {
        const Sandbox home;
        Computer computer(home);
        computer.classes.create({}, named({"Ana"}));
        computer.classes.change([](SchoolClass& group) { group.setBarred(Help::Undo, true); });
        const auto mayUndo = [&] {
            computer.games.start(twoPeople(Game::Gato));
            computer.games.lastGame()->referee().submit(0);
            return computer.games.lastGame()->referee().canUndo();
        };
        QVERIFY(mayUndo());
        computer.seat({"Ana"});
        QVERIFY(!mayUndo() && computer.games.lastGame()->referee().allows(Help::Hint));
        const Match saved = decodeMatch(encodeMatch(computer.games.lastGame()->referee().match()));
        computer.classes.seat({});
        QVERIFY(mayUndo());
        computer.games.resume({saved});
        QVERIFY(!computer.games.lastGame()->referee().canUndo());
    }

    void aRemovedPupilComesBackWithAllThatWasTheirsOnEveryComputer() {
        const Sandbox desk;
        const Sandbox lab;
        const SchoolClass group = classOf(2);
        keep(desk, group);
        Computer teacher(desk);
        Computer computer(lab);
        computer.classes.importFile(classFileIn(lab, group));
        computer.seat({"Sofía"});
        const QString sofia = computer.idOf("Sofía");
        computer.people.markSolved(lessons().front().exercises[0]);
        computer.finish(duelAgainst(Level::Easy, Duel::Result::Won, computer.people.current()->player()));
        teacher.importResults(computer.handIn(lab.path("usb")));
        const PupilRecord record = teacher.classes.folder().recordOf(sofia);

        teacher.classes.change([&](SchoolClass& changed) { changed.remove(sofia); });
        const QString without = lab.path("usb/without.puntigato");
        teacher.classes.saveAs(without);
        computer.classes.importFile(without);
        QVERIFY(!computer.people.current() && computer.recorder.results().records.isEmpty());
        QCOMPARE(teacher.classes.itemsInBin().first().title, "Alumno: Sofía");
        teacher.classes.itemsInBin().first().restore();
        teacher.classes.saveAs(lab.path("usb/with.puntigato"));
        for (const QString& file : {lab.path("usb/with.puntigato"), without})
            computer.classes.importFile(file);
        computer.seat({"Sofía"});
        QVERIFY(teacher.classes.itemsInBin().isEmpty() && computer.classes.itemsInBin().isEmpty());
        QVERIFY(record.games.size() == 1 && teacher.classes.folder().recordOf(sofia) == record);
        QCOMPARE(computer.recorder.results().records[sofia].games.keys(), record.games.keys());
        QVERIFY(computer.people.progress().isSolved(lessons().front().exercises[0]) &&
                computer.saved.list().size() == 1);
    }

    void aRemovedPupilIsErasedAfterThirtyDaysAndNoSooner() {
        for (const int days : {30, 31}) {
            const Sandbox home;
            const ClassFolder kept = keep(home, classOf(2));
            QString sofia;
            {
                Computer computer(home);
                computer.seat({"Sofía"});
                sofia = computer.idOf("Sofía");
                computer.finish(
                    duelAgainst(Level::Easy, Duel::Result::Won, computer.people.current()->player()));
                computer.classes.change([&](SchoolClass& changed) { changed.remove(sofia); });
            }
            const QFileInfo day(QFileInfo(kept.bin().items().first().path).path());
            QVERIFY(
                day.dir().rename(day.fileName(), QDate::currentDate().addDays(-days).toString(Qt::ISODate)));
            Computer later(home);
            const int left = days <= 30 ? 1 : 0;
            QCOMPARE(later.classes.itemsInBin().size(), left);
            QCOMPARE(home.games().size(), left);
            QCOMPARE(kept.recordOf(sofia).games.size(), left);
        }
    }

    void aTaskAndATournamentComeBackFromTheBin() {
        const Sandbox home;
        Random random(1);
        const SchoolClass group = withWork(classOf(4));
        const Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
        keep(home, group).saveTournament(tournament);
        Computer computer(home);
        computer.classes.change([&](SchoolClass& changed) { changed.remove(group.tasks[1].id); });
        computer.classes.removeTournament(tournament.id);
        QVERIFY(computer.classes.folder().tournamentIds().isEmpty());
        for (const RestorableItem& thing : computer.classes.itemsInBin())
            thing.restore();
        QCOMPARE(computer.group().pupilAndTaskIds(), group.pupilAndTaskIds());
        QCOMPARE(encodeTournament(computer.classes.folder().tournament(tournament.id)),
                 encodeTournament(tournament));
    }

    void aPupilsLostFileNeitherLowersTheReportNorStopsTheOthersHandingIn() {
        for (const QByteArray& bytes :
             {QByteArray(), QByteArray(R"({"format": "puntigato-pupil-games", "version": 99})")}) {
            const Sandbox home;
            Random random(7);
            const SchoolClass group = classOf(2);
            const ClassFolder kept = keep(home, group);
            for (const Pupil& pupil : group.pupils)
                kept.add(pupil.id, anyRecord(group, pupil, 5, random));
            const QString pupils = "data/puntigato/classes/" + group.id + "/pupils/";
            home.write(pupils + group.pupils[0].id + ".games.json", bytes);
            QVERIFY(QDir(home.path(pupils + ".spare")).removeRecursively());
            Computer computer(home);
            computer.seat({"Sofía"});
            computer.people.markSolved(lessons().front().exercises[0]);
            const Results handed =
                ResultsFile::decode(contentsOf(computer.handIn(home.path("usb")))).open(kept.keys());
            QCOMPARE(handed.records[group.pupils[1].id].games.size(), 5);
            QCOMPARE(rowAt(Report::of(group, kept), 0).games.played, 5);
            VERIFY_CONTAINS(computer.store.notices().join(' '), "los resultados de Sofía");
        }
    }

    void resultsMergeAlikeTwiceInAnyOrderAndWithWrongClocks() {
        Random random(2);
        for (int trial = 0; trial < 8; ++trial) {
            const Sandbox usb;
            const SchoolClass group = withWork(classOf(3));
            const Match shared = anyGameOf(group.pupils.first(), random);
            QStringList files;
            for (int computer = 0; computer < 4; ++computer) {
                Results results{group.id, group.settings.name};
                for (const Pupil& pupil : group.pupils)
                    results.records[pupil.id] = anyRecord(group, pupil, 2, random);
                Match copy = shared;
                copy.header.played = QDate(1980 + random.below(90), 1, 1).startOfDay();
                results.records[group.pupils.first().id] += {.games = {PlayedGame::of(copy, 0).value()}};
                files << usb.write(QString::number(computer) + gameSuffix, sealedForTeacher(results));
            }
            const auto keptAfter = [&](const QStringList& paths) {
                const Sandbox home;
                const ClassFolder kept = keep(home, group);
                for (const QString& path : paths)
                    importResults(path, group, kept);
                return std::pair(filesUnder(home.folder().classesPath() + '/' + group.id + "/pupils"),
                                 kept.scoresOf(group.pupils.first().id).total().played);
            };
            const auto atOnce = keptAfter({usb.path()});
            QCOMPARE(atOnce.second, 4 * 2 + 1);
            QVERIFY(keptAfter(shuffledWithRepeats(files, random)) == atOnce);
        }
    }

    void clonedComputersEachLeaveOneFileAndLoseNothing() {
        const Sandbox teachers;
        const SchoolClass group = withWork(classOf(2));
        const QString usb = QFileInfo(classFileIn(teachers, group)).path();
        const std::array<Sandbox, 2> lab;
        for (int day = 0; day < 2; ++day) {
            for (int index = 0; index < 2; ++index) {
                Computer computer(lab.at(index));
                computer.classes.importFile(usb + "/Clase.puntigato");
                computer.seat({group.names()[index]});
                computer.people.markSolved(unitNamed("first-box").exercises[day]);
                QCOMPARE(usualResultsFolder(computer.classes.folder()), usb);
                computer.handIn(usb);
            }
        }
        QCOMPARE(fileNamesIn(usb).size(), 3);
        QDir(lab[0].folder().classesPath() + '/' + group.id + "/pupils").removeRecursively();
        Computer(lab[0]).handIn(usb);
        keep(teachers, group);
        const Computer teacher(teachers);
        const ImportOutcome intake = teacher.importResults(usb);
        QVERIFY(intake.files == 3 && intake.pupils.size() == 2 && intake.refused.isEmpty());
        for (const Pupil& pupil : group.pupils)
            QCOMPARE(teacher.classes.folder().scoresOf(pupil.id).attempts.solved.size(), 2);
    }

    void aBrokenOrForeignFileIsNamedAndTheRestGoIn() {
        const Sandbox home;
        Random random(3);
        SchoolClass group = withWork(classOf(2));
        group.predatesKeys = true;
        const ClassFolder kept = keep(home, group);
        const Pupil& pupil = group.pupils.first();
        const Results results{group.id, "4B", {{pupil.id, anyRecord(group, pupil, 1, random)}}};
        const QByteArray good = encodeResults(results);
        home.write("usb/a.puntigato", good.left(good.size() / 2));
        home.write("usb/b.puntigato", encodeResults({randomId(), "5A"}));
        home.write("usb/c.puntigato",
                   QByteArray(good).replace("\"moves\":[", QByteArray("\"moves\":[") + "\"9,9h\","));
        home.write("usb/d.jpg", "\xff\xd8");
        home.write("usb/e.puntigato", encodeMatch(anyGameOf(pupil, random)));
        home.write("usb/f.puntigato", QByteArray(good).replace(pupil.id.toUtf8(), "../people"));
        home.write("usb/g.puntigato", QByteArray(good).replace(pupil.id.toUtf8(), "another"));
        home.write("usb/h (renamed).json", "\xef\xbb\xbf" + good + "\r\n");
        const ImportOutcome intake = importResults(home.path("usb"), group, kept);
        const QStringList causes{"cortado",
                                 "Es de otra clase: «5A».",
                                 "alumno 1: partida 1: jugada 1",
                                 "No es un archivo de resultados",
                                 "No es un archivo de resultados",
                                 "solo puede llevar minúsculas",
                                 "no es de esta clase"};
        QCOMPARE(intake.refused.size(), causes.size());
        for (int index = 0; index < causes.size(); ++index) {
            QCOMPARE(intake.refused[index].file.front(), QChar('a' + index));
            VERIFY_CONTAINS(intake.refused[index].cause, causes[index]);
        }
        QVERIFY(intake.files == 1 && kept.recordOf(pupil.id) == results.records.first());
        VERIFY_CONTAINS(problemOf([&] { decodeMatch(good); }), "archivo de «Mi clase»");
    }

    void aClassFileCannotTouchAnybodyElse() {
        const Sandbox home;
        const Person daughter = enrol(home, {"Ana"});
        SchoolClass group = classOf(1);
        group.removed << daughter.id;
        Computer computer(home);
        VERIFY_CONTAINS(problemOf([&] { computer.classes.importFile(classFileIn(home, group)); }),
                        "no es de esta clase");
        group.id = daughter.id.section('-', 0, 0);
        VERIFY_CONTAINS(problemOf([&] { computer.classes.importFile(classFileIn(home, group)); }),
                        "16 cifras");
        QVERIFY(computer.classes.all().isEmpty() && computer.people.roster().withId(daughter.id));
    }

    void resultsThatCannotBeWrittenAreStillHandedIn() {
        const Sandbox home;
        const SchoolClass group = classOf(1);
        keep(home, group);
        const QString obstacle =
            home.write("data/puntigato/classes/" + group.id + "/pupils", "a file where the folder should be");
        Computer computer(home);
        computer.seat({"Sofía"});
        computer.people.markSolved(lessons().front().exercises[0]);
        VERIFY_CONTAINS(computer.store.writeError(), "No se puede escribir");
        QCOMPARE(computer.recorder.results().records.first().attempts.solved.size(), 1);
        QFile::remove(obstacle);
        computer.people.markSolved(lessons().front().exercises[1]);
        QVERIFY(computer.store.writeError().isEmpty() &&
                computer.classes.folder().scoresOf(computer.idOf("Sofía")).attempts.solved.size() == 2);
    }

    void aSpoiltClassIsToldOfAndMendedByItsFile() {
        const Sandbox home;
        const SchoolClass group = classOf(2);
        const QString path = home.write("data/puntigato/classes/" + group.id + "/class.json", "{");
        Computer computer(home);
        VERIFY_CONTAINS(computer.store.notices().join(' '), "cortado");
        computer.classes.importFile(classFileIn(home, group));
        QVERIFY(computer.group().pupils.size() == 2 && contentsOf(path + ".1.bak") == "{");
    }

    void deletingLeavesNothingOfThePupilsAndAllOfTheFamily() {
        const Sandbox home;
        Random random(4);
        const Person daughter = enrol(home, {"Ana"});
        const QString hers =
            saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Won, daughter.player()), 0);
        Computer computer(home);
        computer.classes.create("4B", named({"Yago", "Ximena", "Wendy"}));
        QStringList traces = computer.group().names() << computer.group().id;
        const Tournament tournament = tournamentOf(computer.group(), Tournament::System::Swiss, 2, random);
        computer.classes.folder().saveTournament(tournament);
        for (const QString& name : computer.group().names()) {
            computer.seat({name});
            computer.people.markSolved(lessons().front().exercises[0]);
            computer.finish(
                duelAgainst(Level::Easy, Duel::Result::Lost, computer.people.current()->player()));
        }
        for (int day = 1; day <= 25; ++day) // Enough, and old enough, for the index to be written.
            setAge(
                saveOnDay(home,
                          duelAgainst(Level::Easy, Duel::Result::Lost, computer.people.current()->player()),
                          day),
                1);
        computer.saved.list();
        QVERIFY(QFile::exists(home.folder().gameIndexPath()));
        computer.settings.setSetup(setupOf(Game::Puntito, {"Yago:rojo", "Ximena:azul"}));
        const auto holds = [&](const QString& trace) {
            computer.saved.waitForDisk();
            {
                const Settings closing(computer.store, home.settingsPath());
            } // The destructor renews the settings' spare copy.
            const auto files = filesUnder(home.path());
            return files.keys().join(' ').contains(trace) ||
                   files.values().join(' ').contains(trace.toUtf8());
        };
        computer.classes.change([&](SchoolClass& group) { group.remove(computer.idOf("Wendy")); });
        QVERIFY(holds("Wendy"));
        computer.classes.itemsInBin().first().erase();
        QVERIFY(!holds("Wendy") && holds("Yago"));
        computer.saved.remove(computer.saved.list().first()->path);
        computer.seat({"Yago"});
        computer.people.progress().clear();
        computer.classes.removeTournament(tournament.id);
        computer.tournamentGames.play(tournamentChoices().first(), computer.idOf("Yago"),
                                      computer.idOf("Ximena"));
        computer.games.lastGame()->referee().submit(0);
        const QString erased = computer.classes.current()->id;
        computer.classes.erase(erased);
        computer.classes.erase(erased);
        for (const QString& trace : std::as_const(traces))
            QVERIFY2(!holds(trace), qPrintable(trace));
        QCOMPARE(home.folder().savedGamePaths(), QStringList{hers});
        QCOMPARE(Computer(home).people.roster().people, QList{daughter});
    }

    void theReportSaysWhoIsStuckAndOnWhat() {
        const Sandbox home;
        const SchoolClass group = withWork(classOf(4));
        const ClassFolder kept = keep(home, group);
        const Exercise& step = unitNamed("leave-two").exercises.front();
        QStringList alike;
        for (const Exercise& puzzle : unitNamed("gifts").exercises)
            if (puzzle.idea == coach::Idea::OpenPair)
                alike << puzzle.id;
        kept.add(group.pupils[0].id, {{.missed = {step.id}}});
        kept.add(group.pupils[1].id, {{.solved = {step.id, alike[0], alike[1], alike[2]},
                                       .missed = {step.id, alike[0], alike[1]}}});
        kept.add(group.pupils[2].id, {{.solved = {step.id, alike[0], alike[1], alike[2], alike[3]},
                                       .missed = {alike[2], alike[3]}}});
        for (int game = 0; game < 3; ++game) {
            kept.add(group.pupils[3].id,
                     {.games = {PlayedGame::of(duelAgainst(Level::Learner, Duel::Result::Lost), 0).value()}});
            kept.add(group.pupils[3].id,
                     {.games = {PlayedGame::of(duelAgainst(Level::Beginner, Duel::Result::Won), 0).value()}});
        }
        const Report report = Report::of(group, kept);
        QStringList obstacles;
        for (const auto& [title, pupils] : report.obstacles)
            obstacles << title + ": " + pupils.join(',');
        QCOMPARE(obstacles.join('|'),
                 "Abrir una pareja por el medio: Sofía Ruiz|Dejar dos: Sofía|Ganar a Chispa: Sofía Paz");
        QCOMPARE(rowOf(report, 1), "—|1 de 2|3 de 12 (!)|—");
        QCOMPARE(rowOf(report, 3), "—|—|—|Empezado (!)");
        QVERIFY(rowAt(report, 3).games == (PupilScores::GameCount{6, 3}));
        QCOMPARE(report.mostMissed->text(),
                 "En «El gran truco: dejar dos». Fallaron o pidieron pista 2 de 3.");
    }

    void aRecordThatCannotBeReadIsNotReportedAsNoWork() {
        const Sandbox home;
        SchoolClass group = classOf(0);
        group.addPupils(named({"Ana", "Beto"}));
        group.addTask(Task::FromCourse{"start"});
        const ClassFolder kept = keep(home, group);
        home.write("data/puntigato/classes/" + group.id + "/pupils/" + group.pupils[0].id + ".json",
                   R"({"format": "puntigato-pupil", "version": 99})");
        const Report report = Report::of(group, kept);
        VERIFY_CONTAINS(report.firstReadError(), "los resultados de Ana");
        QCOMPARE(report.rows[0].cells(), (QStringList{"?", "?", "?"}));
        QCOMPARE(report.rows[1].cells(), (QStringList{"—", "0", "1"}));
        VERIFY_CONTAINS(decodeText(csvOf(report, group)).replace('\t', ';'),
                        "\"\";\"Ana\";?;?;?;?;?;?;?;?;?;?;?\r\n\"\";\"Beto\";;0;0;0;\"\";1;");
    }

    void inTheCsvTextStaysText() {
        const Sandbox home;
        SchoolClass group = classOf(0);
        group.addPupils({{"Ñu; \"el\"", "de la Paz"},
                         {"=1+1", "Zu"},
                         {"+34", "Zu"},
                         {"-2", "Zu"},
                         {"@A1", "Zu"},
                         {"1/2", "Zu"}});
        group.addTask(Task::FromCourse{"start"});
        const ClassFolder kept = keep(home, group);
        const QString exercise = unitNamed("start").exercises[0].id;
        Attempts attempts{.solved = {exercise}};
        using enum LogEntry::Kind;
        for (int day = 0; const auto& [kind, subject] : {std::pair(Missed, exercise),
                                                         {Solved, exercise},
                                                         {SatWith, group.pupils[1].id},
                                                         {Began, "a"},
                                                         {Began, "b"},
                                                         {Ended, "a"}})
            attempts.log << LogEntry{{2027, 3, 1 + day++ / 3}, {9, 0}, kind, subject}.line();
        kept.add(group.pupils.first().id, {attempts});
        const QByteArray csv = csvOf(Report::of(group, kept), group);
        QVERIFY(csv.startsWith("\xff\xfe"));
        const QStringList rows = decodeText(csv).replace('\t', '|').split("\r\n");
        QCOMPARE(
            rows[0],
            "\"Apellidos\"|\"Nombre\"|\"¿Hay un cuadrado? (de 12)\"|\"Tareas hechas\"|\"Partidas\"|\"Ganadas\"|\"Necesita ayuda con\"|\"Capítulo\"|\"Partidas sin terminar\"|\"Intentos\"|\"Días\"|\"Último día\"|\"Se sentó con\"");
        QCOMPARE(rows[1], "\"de la Paz\"|\"Ñu; \"\"el\"\"\"|1|0|0|0|\"\"|1|1|2|2|2027-03-02|\"'=1+1 Zu\"");
        QCOMPARE(rows.filter("\"Zu\"|\"'").size(), 5);
    }

    void aTablesGameGoesOnAfterARestartAndEntersItsResult() {
        for (const Game game : allGames) {
            const Sandbox home;
            Random random(5);
            const SchoolClass group = classOf(3);
            const ClassFolder kept = keep(home, group);
            Tournament tournament = tournamentOf(group, Tournament::System::RoundRobin, 3, random);
            tournament.game = game;
            tournament.board = {3, 3};
            kept.saveTournament(tournament);
            const Pairing table = tournament.rounds[0].pairings[0];
            {
                Computer computer(home);
                computer.tournamentGames.play(tournament.id, 0, 1);
                QCOMPARE(computer.games.lastGame()
                             ->referee()
                             .setup()
                             .players[computer.games.lastGame()->referee().match().seatInOrder(0)]
                             .person,
                         table.first);
                computer.games.lastGame()->referee().submit(0);
                QVERIFY(!computer.games.lastGame()->referee().canUndo() &&
                        !computer.games.lastGame()->referee().allows(Help::Hint));
            }
            Computer computer(home);
            computer.tournamentGames.play(tournament.id, 0, 1);
            QVERIFY(computer.games.lastGame()->referee().match().personHasMoved() &&
                    !computer.games.lastGame()->referee().canUndo());
            const QString loser = computer.games.lastGame()->referee().match().mover().person;
            computer.games.lastGame()->referee().resign();
            QCOMPARE(kept.tournament(tournament.id).rounds[0].pairings[0].pointsOf(table.opponentOf(loser)),
                     2);
            QVERIFY(kept.scoresOf(loser).total() == (PupilScores::GameCount{1, 0}) &&
                    kept.scoresOf(table.opponentOf(loser)).total().won == 1);
        }
    }

    void killsOfTwoCopiesLoseNothingOfAClassOrATournament() {
        Random random(6);
        QVERIFY(!puzzleSets().empty()); // Loads the puzzles once, before the forks.
        for (int round = 0; round < qMax(6, qEnvironmentVariableIntValue("KILLS") / 2); ++round) {
            const Sandbox home;
            const SchoolClass group = withWork(classOf(3));
            const ClassFolder kept = keep(home, group);
            const Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
            kept.saveTournament(tournament);
            QList<pid_t> copies;
            for (const int seed : {0, 1}) {
                copies << fork();
                if (copies.last() == 0)
                    changeUntilKilled(home, group, tournament.id, seed);
                QVERIFY(copies.last() > 0);
            }
            const QDeadlineTimer patience(60'000);
            while (
                !(QFile::exists(home.path("confirmed/s0n0")) && QFile::exists(home.path("confirmed/s1n0"))) &&
                !patience.hasExpired())
                QThread::usleep(200);
            for (const pid_t copy : std::as_const(copies)) {
                QThread::usleep(random.below(8000));
                kill(copy, SIGKILL);
                waitpid(copy, nullptr, 0);
            }
            const QStringList confirmed = fileNamesIn(home.path("confirmed"));
            const PupilRecord record = kept.recordOf(group.pupils.first().id);
            QVERIFY(confirmed.size() >= 2 && record.games.size() >= confirmed.size());
            for (const QString& name : confirmed)
                QVERIFY(encodeUnsignedClass(kept.read().group).contains('"' + name.toUtf8() + '"') &&
                        record.attempts.solved.contains(name) &&
                        kept.tournament(tournament.id).absent.contains(name));
            sweepDataFolder(home.folder(), QDate::currentDate());
            QCOMPARE(filesUnder(home.folder().classesPath())
                         .keys()
                         .filter(QRegularExpression(R"(\.json\.\w{6}$)")),
                     QStringList());
        }
    }

    void everyUnitOfTheCourseCanBeSet() {
        for (const auto units : {lessons, puzzleSets})
            for (const Unit& unit : units())
                QCOMPARE(&unitNamed(unit.id), &unit);
        SchoolClass group = classOf(1);
        group.addTask(Task::FromCourse{"of-a-later-version"});
        QVERIFY(decodeClass(signedByTeacher(group).file).group.tasks.size() == 1 &&
                group.knownTasks().isEmpty());
    }

    void filesOfVersion1StillOpen() {
        const auto kept = [](const QString& name) { return contentsOf(fixture("v2/class/" + name)); };
        const SchoolClass group = decodeClass(kept("class.json")).group;
        QVERIFY(group.pupils.size() == 4 && group.removed.size() == 1 && group.knownTasks().size() == 5);
        QVERIFY(group.settings.barred == std::set{Help::Hint});
        const PupilRecord record = decodeResults(kept("results.puntigato")).records.value(group.pupils[0].id);
        QVERIFY(record.games.size() == 2 &&
                record.games.keys() == decodeGames(kept("pupil.games.json")).keys());
        QVERIFY(record.scores() == decodeScores(kept("pupil.json")));
        const Tournament tournament = decodeTournament(kept("tournament.json"));
        QVERIFY(tournament.rounds.size() == 2 && tournament.rounds[0].isComplete() &&
                tournament.awaitsResults());
    }
};

TEST_SUITE(ClassesTest)
#include "classes_test.moc"
