#include "gallery/class_screens.h"

#include "school/records/results_format.h"
#include "school/teaching/backup_format.h"
#include "school/teaching/delivery_log.h"
#include "support/school.h"

#include <QAbstractButton>
#include <QPlainTextEdit>
#include <QTabWidget>

namespace puntigato::test {
namespace {

void turnTo(const WindowDriver& app, int tab) {
    app.find<QTabWidget>("tabs", QApplication::activeModalWidget()).setCurrentIndex(tab);
    QApplication::processEvents();
}

/// Stores a class in which some pupils have results, and a second, small class. Opens the teacher's page at
/// this tab, and returns the first class.
SchoolClass teach(const WindowDriver& app, const Sandbox& home, int tab) {
    Random random(1);
    SchoolClass group = withWork(classOf(28));
    group.addTask(Task::makeCustomExercise(readMatch(fixture("v2/exercise.puntigato")), {}));
    group.setForToday(group.tasks.first().id, false);
    const ClassFolder kept = keep(home, group);
    for (const Pupil& pupil : group.pupils.mid(0, 9))
        kept.add(pupil.id, anyRecord(group, pupil, 3, random));
    SchoolClass other = classOf(3);
    other.rename("5.º A");
    keep(home, other);
    app.click("myClass");
    turnTo(app, tab);
    return group;
}

void askForTasks(const WindowDriver& app, const Sandbox& home) {
    teach(app, home, 0);
    app.click("work");
    app.click("addTasks", &app.dialog());
}

void askForPin(WindowDriver& app, const Sandbox& home) {
    keep(home, classOf(3));
    setPin(home, "2468");
    app.click("myClass");
    app.click("forTeacher");
}

void leaveResultsWaiting(WindowDriver& app, const Sandbox& home) {
    Random random(3);
    const SchoolClass group = teach(app, home, 0);
    for (const Pupil& pupil : group.pupils.mid(9, 3))
        DeliveryLog({home.store(), group.id}, pupil.id)
            .receive(anyRecord(group, pupil, 2, random), {.number = 7}, Delivery::State::Waiting, group);
    turnTo(app, 2);
}

void spoil(const Sandbox& home) {
    home.write("data/puntigato/classes/0/class.json", "{");
}

void sitDown(WindowDriver& app, const Sandbox& home, int pupils) {
    SchoolClass group = withWork(classOf(28));
    group.setBarred(Help::Hint, true);
    group.setBarred(Help::Undo, true);
    app.window.open(home.write("usb/Clase.puntigato", signedByTeacher(group).file));
    const ClassFolder kept(home.store(), group.id);
    Random random(4);
    for (int seated = 0; seated < pupils; ++seated) {
        for (const Pupil& pupil : std::as_const(group.pupils))
            if (pupil.name.startsWith("Ángel") && seated == 0)
                kept.add(pupil.id, anyRecord(group, pupil, 0, random));
        if (seated > 0)
            app.click("partner");
        QTest::mouseClick(app.window.findChildren<QWidget*>("pupil").at(seated), Qt::LeftButton);
    }
}

/// Opens the page of a tournament of five rounds. `rounds` of them are over, and two games of the latest
/// round have a result.
void compete(const WindowDriver& app, const Sandbox& home, int pupils, int rounds) {
    Random random(2);
    const SchoolClass group = classOf(pupils);
    Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 5, random);
    for (int round = 0; round < rounds; ++round) {
        decideRound(tournament, random);
        if (!tournament.isOver())
            tournament.pairNextRound();
    }
    tournament.rounds.last().pairings[0].result = Pairing::Result::SecondWon;
    tournament.rounds.last().pairings[1].result = Pairing::Result::Drawn;
    keep(home, group).saveTournament(tournament);
    app.click("myClass");
    turnTo(app, 3);
    app.click("openTournament");
}

} // namespace

// clang-format off
QList<Screen> classScreens() {
    using App = WindowDriver;
    return {
        {"class-first", [](App& app, const Sandbox& home) {
            spoil(home);
            app.click("myClass");
        }},
        {"class-pasted", [](App& app, const Sandbox&) {
            app.click("myClass");
            app.find<QPlainTextEdit>("list").setPlainText("Lista de 4.º B\n1\tRuiz\tSofía\n2\tPaz\tMateo\n3\tRuiz\tSofía\n"
                                                          "4\tFernández de la Fuente\tMaría Guadalupe\n");
        }},
        {"class-pupils", [](App& app, const Sandbox& home) { teach(app, home, 1); }},
        {"class-add", [](App& app, const Sandbox& home) {
            teach(app, home, 1);
            app.click("addPupils");
        }},
        {"class-pin", [](App& app, const Sandbox& home) {
            teach(app, home, 1);
            app.click("pin");
            app.dialog();
            App::type("12");
            App::press(Qt::Key_Return);
        }},
        {"class-first-pin", [](App& app, const Sandbox& home) {
            teach(app, home, 0);
            app.click("pupilsView");
        }},
        {"class-locked", askForPin},
        {"class-forgotten", [](App& app, const Sandbox& home) {
            askForPin(app, home);
            app.click("forgotPin", &app.dialog());
            app.waitUntil([&] { return app.shows("useBackup"); });
        }},
        {"class-elsewhere", [](App& app, const Sandbox& home) {
            sitDown(app, home, 0);
            app.click("forTeacher");
        }},
        {"class-other-key", [](App& app, const Sandbox& home) {
            sitDown(app, home, 0);
            app.window.open(home.write("usb/Otra.puntigato", signedBy(crypto::SecretKey::generate(), *app.services.classes.current()).file));
        }},
        {"class-clone", [](App& app, const Sandbox& home) {
            const Sandbox desk;
            Computer(desk).classes.create("4.º B", named({"Ana", "Beto"}));
            copyHome(desk, home);
            app.click("myClass");
        }},
        {"class-restored", [](App& app, const Sandbox& home) {
            SchoolClass group = teach(app, home, 0);
            group.addPupils(named({"Ximena", "Yago"}));
            group.renamePupil(group.pupils.first().id, {"Sofi"});
            app.window.open(home.write("copia.puntigato", encodeBackup({{signedByTeacher(group), {{keyOfClass(group.id)}}}})));
        }},
        {"class-waiting", leaveResultsWaiting},
        {"class-deliveries", [](App& app, const Sandbox& home) {
            leaveResultsWaiting(app, home);
            app.click("deliveries");
        }},
        {"class-erase", [](App& app, const Sandbox& home) {
            teach(app, home, 1);
            app.click("eraseClass");
        }},
        {"class-work", [](App& app, const Sandbox& home) {
            teach(app, home, 0);
            app.click("work");
        }},
        {"class-day", [](App& app, const Sandbox& home) {
            teach(app, home, 0);
            app.click("session2");
        }},
        {"class-own-pace", [](App& app, const Sandbox& home) {
            teach(app, home, 0);
            app.services.classes.saveAs(home.path("Clase.puntigato"));
            app.click("ownPace");
        }},
        {"class-archived", [](App& app, const Sandbox& home) {
            teach(app, home, 0);
            app.services.classes.change([](SchoolClass& changed) { changed.settings.archivedOn = {2027, 6, 30}; });
        }},
        {"class-name", [](App& app, const Sandbox& home) {
            teach(app, home, 1);
            app.click("renamePupil");
        }},
        {"class-guide", [](App& app, const Sandbox&) { app.trigger("teachersGuide"); }},
        {"class-lessons", [](App& app, const Sandbox& home) {
            askForTasks(app, home);
        }},
        {"class-puzzles", [](App& app, const Sandbox& home) {
            askForTasks(app, home);
            turnTo(app, 1);
        }},
        {"class-rivals", [](App& app, const Sandbox& home) {
            askForTasks(app, home);
            turnTo(app, 2);
        }},
        {"class-own", [](App& app, const Sandbox& home) {
            home.writeGame("own", contentsOf(fixture("v2/exercise.puntigato")));
            askForTasks(app, home);
            turnTo(app, 3);
            app.waitUntil([&] { return app.find("own").property("count") == 1; });
        }},
        {"class-report", [](App& app, const Sandbox& home) { teach(app, home, 2); }},
        {"class-report-spoilt", [](App& app, const Sandbox& home) {
            const SchoolClass group = classOf(3);
            keep(home, group);
            home.write("data/puntigato/classes/" + group.id + "/pupils/" + group.pupils[0].id + ".json",
                       R"({"format": "puntigato-pupil", "version": 99})");
            app.click("myClass");
            turnTo(app, 2);
        }},
        {"class-bin", [](App& app, const Sandbox& home) {
            const SchoolClass group = teach(app, home, 1);
            app.services.classes.change([&](SchoolClass& changed) {
                changed.remove(group.pupils.first().id);
                changed.remove(group.tasks.first().id);
            });
            app.click("bin");
        }},
        {"class-history", [](App& app, const Sandbox& home) {
            const SchoolClass group = teach(app, home, 0);
            const Pupil pupil = group.pupilsBySurname().first();
            Random random(1);
            PupilRecord record = anyRecord(group, pupil, 0, random);
            for (int game = 0; game < 3; ++game)
                record += {.games = {PlayedGame::of(anyGameOf(pupil, random), 0).value()}};
            const QString exercise = unitNamed("gifts").exercises.front().id;
            for (const auto& [kind, subject] : {std::pair(LogEntry::Kind::Missed, exercise), {LogEntry::Kind::SatWith, group.pupils[1].id}, {LogEntry::Kind::Began, "game"}})
                record.attempts.log << LogEntry{{2060, 3, 1}, {10, 30}, kind, subject}.line();
            ClassFolder(home.store(), group.id).add(pupil.id, record);
            turnTo(app, 2);
            app.click("pupilHistory");
            app.waitUntil([&] { return app.find("open").isEnabled(); });
        }},
        {"class-intake", [](App& app, const Sandbox& home) {
            const SchoolClass group = teach(app, home, 2);
            home.write("usb/Resultados 1.puntigato", sealedForTeacher({group.id, {}, {{group.pupils[0].id, {}}}}));
            home.write("usb/Resultados 2.puntigato", "{");
            home.write("usb/Resultados 3.puntigato", encodeResults({randomId(), "5.º A"}));
            app.click("takeIn");
            app.answerFileDialog(home.path("usb"));
            app.waitUntil([&] { return app.shows("refused"); });
        }},
        {"class-names", [](App& app, const Sandbox& home) { sitDown(app, home, 0); }},
        {"class-who", [](App& app, const Sandbox& home) {
            sitDown(app, home, 1);
            app.click("leaveClass");
            app.click("who");
        }},
        {"class-today", [](App& app, const Sandbox& home) { sitDown(app, home, 2); }},
        {"class-rival", [](App& app, const Sandbox& home) {
            sitDown(app, home, 1);
            QTest::mouseClick(app.window.findChildren<QWidget*>("taskTile").last(), Qt::LeftButton);
        }},
        {"class-handed", [](App& app, const Sandbox& home) {
            sitDown(app, home, 1);
            app.waitUntil([&] { return !app.services.folderSync.hasResultsWaiting(); });
            app.click("handIn");
            app.answerFileDialog(home.path("usb"));
        }},
        {"class-not-handed", [](App& app, const Sandbox& home) {
            sitDown(app, home, 1);
            app.waitUntil([&] { return !app.services.folderSync.hasResultsWaiting(); });
            QDir(home.path("usb")).removeRecursively();
            app.services.people.markSolved(unitNamed("first-box").exercises.front());
            app.window.close();
        }},
        {"tournament-table", [](App& app, const Sandbox& home) {
            sitDown(app, home, 2);
            app.click("tableGame");
        }},
        {"tournament-new", [](App& app, const Sandbox& home) {
            teach(app, home, 3);
            app.click("newTournament");
        }},
        {"tournament-list", [](App& app, const Sandbox& home) {
            compete(app, home, 6, 0);
            app.click("back");
        }},
        {"tournament-six", [](App& app, const Sandbox& home) { compete(app, home, 6, 0); }},
        {"tournament-round", [](App& app, const Sandbox& home) { compete(app, home, 29, 2); }},
        {"tournament-standings", [](App& app, const Sandbox& home) {
            compete(app, home, 29, 4);
            turnTo(app, 1);
        }},
        {"tournament-everybody", [](App& app, const Sandbox& home) {
            compete(app, home, 29, 4);
            turnTo(app, 1);
            app.find<QAbstractButton>("wholeTable").click();
        }},
        {"tournament-podium", [](App& app, const Sandbox& home) { compete(app, home, 29, 5); }},
    };
}
// clang-format on

} // namespace puntigato::test
