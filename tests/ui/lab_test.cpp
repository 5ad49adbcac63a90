#include "school/classroom/tournament_organiser.h"
#include "school/report/syllabus.h"
#include "school/teaching/results_import.h"
#include "support/room_pages.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/rooms/wall.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

Invitation invitationTo(ClassInRoom& lesson) {
    const net::Host& host = lesson.teacher->host();
    return {host.endpoints().first().text(), host.room().code};
}

void attend(const WindowDriver& app, ClassInRoom& lesson, const QString& name) {
    enterRoom(app, invitationTo(lesson));
    pickPupil(app, name);
    EVENTUALLY(lesson.teacher->host().memberOfPlayer(lesson.teacher->idOf(name)));
}

bool isEnabled(const WindowDriver& app, const char* action) {
    return app.window.findChild<QAction*>(action)->isEnabled();
}

QStringList tasksOnShow(const WindowDriver& app) {
    QStringList titles;
    for (const QWidget* tile : app.window.router().page().findChildren<QWidget*>("taskTile"))
        if (tile->isVisible())
            titles << tile->accessibleName();
    return titles;
}

void solveWhole(People& people, const QString& unit) {
    for (const Exercise& exercise :
         std::span(unitNamed(unit).exercises).first(Task{{}, 0, Task::FromCourse{unit}}.goal()))
        people.markSolved(exercise);
}

} // namespace

/// A class from one week to the next, as its pupils and its teacher meet it.
class LabTest : public QObject {
    Q_OBJECT

private slots:
    void theNextDayNeedsNoCodeAndKeepsTheNumber() {
        ClassInRoom lesson(withWork(classOf(4)));
        lesson.add({"Sofía Paz"});
        const Sandbox home;
        std::optional<WindowDriver> pupil(home);
        attend(*pupil, lesson, "Sofía");
        const QString firstCode = invitationTo(lesson).code;
        lesson.teacher->rooms.leave();
        EVENTUALLY(pupil->shows("network"));
        QVERIFY(!pupil->services.people.current());
        lesson.lab.clear();

        pupil.emplace(home).click("myClass");
        QCOMPARE(pupil->text("headline"), "¿Quién eres?");
        lesson.teacher.emplace(lesson.desk).rooms.openClass();
        pupil->waitForText("link", "computadora 2");
        pickPupil(*pupil, "Sofía Ruiz");
        EVENTUALLY(lesson.teacher->host().memberOfPlayer(lesson.teacher->idOf("Sofía Ruiz")));
        QVERIFY(pupil->shows("taskTile") && invitationTo(lesson).code != firstCode);
        QCOMPARE(lesson.room().expectedComputers(), (QList{1, 2}));
    }

    void aClassFileIsEnoughToEnterAndWorkUnderWayGoesOn() {
        const SchoolClass group = withWork(classOf(4));
        const Sandbox home;
        WindowDriver pupil(home);
        pupil.window.open(home.write("Clase.puntigato", signedByTeacher(group).file));
        pickPupil(pupil, "Sofía");
        pupil.click("taskTile");
        ClassInRoom lesson(group);
        EVENTUALLY(lesson.teacher->host().memberOfPlayer(group.pupils.first().id));
        QVERIFY(isAnyOf<ExerciseRoute>(pupil.window.router().route()));
    }

    void closingTheWindowDoesNotEscapeAPause() {
        ClassInRoom lesson(classOf(4));
        const Sandbox home;
        std::optional<WindowDriver> pupil(home);
        attend(*pupil, lesson, "Sofía");
        lesson.teacher->host().setPaused(true);
        QVERIFY(pupil->window.close());
        pupil.reset();
        EVENTUALLY(!lesson.teacher->host().isConnected(1));
        pupil.emplace(home).window.resumeRoom();
        EVENTUALLY(pupil->shows("pauseHeading"));
        lesson.teacher->host().setPaused(false);
        pupil->waitForText("greeting", "Sofía");
        QCOMPARE(lesson.teacher->host().room().members.keys(), QList{1});
    }

    void duringClassThereIsOnlyTheClass() {
        ClassInRoom lesson(withWork(classOf(4)));
        const Sandbox home;
        WindowDriver pupil(home);
        attend(pupil, lesson, "Sofía");
        Router& router = pupil.window.router();
        for (const Route& route :
             {Route(HomeRoute()), Route(MyGamesRoute()), Route(NetworkRoute()), Route(NewClassRoute())}) {
            router.open(route);
            QVERIFY(isAnyOf<TodayRoute>(router.route()));
        }
        QVERIFY(!isEnabled(pupil, "choosePerson") && !pupil.shows("leave") && !pupil.shows("leaveClass"));

        router.open(AnalysisRoute{pupil.services.games.analyseBlank()});
        QVERIFY(isAnyOf<AnalysisRoute>(router.route()));
        lesson.teacher->classes.change([](SchoolClass& group) { group.setBarred(Help::Hint, true); });
        EVENTUALLY(isAnyOf<TodayRoute>(router.route()));
        router.open(AnalysisRoute{pupil.services.games.analyseBlank()});
        QVERIFY(isAnyOf<TodayRoute>(router.route()) && !isEnabled(pupil, "paste"));
        QVERIFY(!pupil.window.open(fixture("v2/analysis.puntigato")));
        pupil.dialog().reject();

        lesson.teacher.reset();
        EVENTUALLY(pupil.shows("leaveClass"));
        pupil.click("leaveClass");
        QVERIFY(pupil.shows("network") && isEnabled(pupil, "paste"));
        lesson.teacher.emplace(lesson.desk).rooms.resume({});
        EVENTUALLY(pupil.services.rooms.isConnectedToClassRoom());
    }

    void theEndOfClassLeavesNoExerciseOpenThatWouldCountForNobody() {
        ClassInRoom lesson(withWork(classOf(4)));
        const Sandbox home;
        WindowDriver pupil(home);
        attend(pupil, lesson, "Sofía");
        pupil.openUnit(unitNamed("gifts"));
        QVERIFY(isAnyOf<ExerciseRoute>(pupil.window.router().route()));
        pupil.services.rooms.endClass();
        EVENTUALLY(!isAnyOf<ExerciseRoute>(pupil.window.router().route()));
    }

    void aComputerInTheWrongRoomCanEnterAnother() {
        ClassInRoom earlier(classOf(2));
        const Sandbox home;
        const WindowDriver pupil(home);
        enterRoom(pupil, invitationTo(earlier));
        EVENTUALLY(pupil.shows("pupil"));
        QVERIFY(!pupil.shows("otherRoom"));
        ClassInRoom present(classOf(5));
        EVENTUALLY(pupil.shows("otherRoom"));
        pupil.click("otherRoom");
        pupil.click("classRoomFound", &pupil.dialog());
        EVENTUALLY(pupil.shows("answer"));
        pupil.answerLine(invitationTo(present).code);
        EVENTUALLY(pupil.services.rooms.isInClassRoom() &&
                   pupil.services.classes.current()->pupils.size() == 5);
    }

    void aMovedPupilsGameAgainstACatFollowsThem() {
        ClassInRoom lesson(withWork(classOf(4)));
        const Sandbox otherHome;
        const WindowDriver other(otherHome);
        attend(other, lesson, "Sofía Paz");
        const Sandbox home;
        std::optional<WindowDriver> first(home);
        attend(*first, lesson, "Sofía");
        first->window.findChildren<QAbstractButton*>("taskTile").last()->click();
        EVENTUALLY(first->referee().awaitsPerson());
        first->referee().submit(first->referee().position()->legalMoves().front());
        EVENTUALLY(first->referee().awaitsPerson());
        const QStringList moves = first->movesPlayed();
        EVENTUALLY(lesson.room().wallBoards().last().match &&
                   lesson.room().wallBoards().last().match->record.ply() == moves.size());
        first.reset();

        lesson.room().movePupil(lesson.teacher->idOf("Sofía"), 1);
        EVENTUALLY(other.shows("board"));
        QCOMPARE(other.movesPlayed(), moves);
        QCOMPARE(other.referee().match().mover().name.text(), "Sofía");
        QVERIFY(other.window.router().page().session()->file().exists());
        other.referee().resign();
        EVENTUALLY(lesson.kept.scoresOf(lesson.teacher->idOf("Sofía")).total().played == 1);
        QCOMPARE(ActivityTotals::of(lesson.kept.scoresOf(lesson.teacher->idOf("Sofía")).attempts,
                                    lesson.room().group())
                     .unfinishedGames,
                 0);
    }

    void aTaskGoesOnWithItsGameAfterAnotherWasPlayed() {
        const Sandbox home;
        WindowDriver pupil(home);
        pupil.window.open(home.write("Clase.puntigato", signedByTeacher(withWork(classOf(2))).file));
        pickPupil(pupil, "Sofía");
        pupil.window.findChildren<QAbstractButton*>("taskTile").last()->click();
        EVENTUALLY(pupil.referee().awaitsPerson());
        pupil.referee().submit(pupil.referee().position()->legalMoves().front());
        const QString id = pupil.referee().match().header.id;
        pupil.window.play(twoPeople(Game::Gato));
        pupil.clickMoves("1");
        pupil.trigger("goHome");
        pupil.services.saved.waitForDisk();
        pupil.window.findChildren<QAbstractButton*>("taskTile").last()->click();
        QCOMPARE(pupil.referee().match().header.id, id);
    }

    void aTableDecidedByHandReleasesBothPupils() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        Random random(1);
        const Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
        lesson.kept.saveTournament(tournament);
        const Pairing table = tournament.rounds[0].pairings[0];
        const std::array<Sandbox, 2> homes;
        WindowDriver first(homes[0]);
        const WindowDriver second(homes[1]);
        attend(first, lesson, group.nameOf(table.first));
        attend(second, lesson, group.nameOf(table.second));
        lesson.room().tournaments().startRound(tournament.id);
        EVENTUALLY(first.shows("board") && second.shows("board"));
        QVERIFY(!isEnabled(first, "paste")); // The class allows hints, and the table does not.
        first.trigger("goHome");
        first.window.router().open(NamesRoute());
        QVERIFY(first.shows("greeting") && !first.shows("others"));
        TournamentOrganiser(lesson.teacher->classes, tournament.id)
            .setResult(0, table.table, Pairing::Result::Drawn);
        EVENTUALLY(first.shows("greeting") && second.shows("greeting") && isEnabled(first, "paste"));
    }

    void theWallSaysWhoIsOnWhatAndWhoIsStuckOrGone() {
        const Sandbox desk;
        keep(desk, classOf(4));
        const WindowDriver teacher(desk);
        teacher.click("myClass");
        teacher.click("session1");
        teacher.click("nextSession");
        const Sandbox home;
        std::optional<Station> pupil(home);
        pupil->join(roomOpenIn(desk).value());
        pupil->sit({"Sofía"});
        solveWhole(pupil->people, "safe-lines");
        pupil->pupilRoom().show({Match(twoPeople(mainGame), 0), "round-safe-lines"});
        for (int miss = 0; miss < 3; ++miss) {
            QTest::qWait(2);
            pupil->people.markMissed(unitNamed("facing-sides").exercises.front());
        }
        EVENTUALLY(teacher.shows("wall"));
        const Wall& wall = teacher.find<Wall>("wall");
        EVENTUALLY(wall.item(0)->text() ==
                   "Sofía. Problemas: No regalar. Necesita ayuda. Tareas hechas: 1 de 6");
        pupil.reset();
        EVENTUALLY(wall.item(0)->text().startsWith("Sofía. Se desconectó"));
    }

    void withoutANetworkTheFolderCarriesEverything() {
        const Sandbox desk;
        const SchoolClass group = classOf(4);
        const ClassFolder kept = keep(desk, group);
        const QString file = desk.write("usb/4B/Clase.puntigato", {});
        WindowDriver teacher(desk);
        teacher.click("myClass");
        teacher.click("session1");
        teacher.services.classes.saveAs(file);
        const Sandbox home;
        std::optional<WindowDriver> pupil(home);
        pupil->window.open(file);
        pickPupil(*pupil, "Sofía");
        solveWhole(pupil->services.people, "first-box");
        EVENTUALLY(!pupil->services.folderSync.hasResultsWaiting());
        QCOMPARE(importResults(desk.path("usb"), group, kept).pupils, QSet{group.pupils.first().id});

        teacher.click("ownPace");
        const Sandbox otherHome;
        WindowDriver other(otherHome);
        other.window.open(file);
        pickPupil(other, "Sofía");
        QCOMPARE(tasksOnShow(other).join('|'), "Problemas: Cerrar un cuadrado|Ganar a Pelusa");

        teacher.click("session2");
        pupil.emplace(home).click("myClass");
        pickPupil(*pupil, "Sofía");
        EVENTUALLY(tasksOnShow(*pupil).value(0) == "Líneas seguras");
        QDir(desk.path()).rename("usb", "gone");
        solveWhole(pupil->services.people, "safe-lines");
        QVERIFY(!pupil->window.close());
        VERIFY_CONTAINS(textsOf(pupil->dialog()).join(' '), "aún no tiene los resultados");
        pupil->dialog().reject();
        QVERIFY(pupil->services.folderSync.handInTo(home.path()) == FolderSync::HandInPlace::Elsewhere &&
                pupil->services.folderSync.hasResultsWaiting());
        QVERIFY(!pupil->services.folderSync.holdsOnlyCopyOfResults());
        solveWhole(pupil->services.people, "shortest");
        QVERIFY(!pupil->window.close());
        pupil->dialog().reject();
        QDir(desk.path()).rename("gone", "usb");
        QVERIFY(pupil->window.close() && !pupil->services.folderSync.hasResultsWaiting());

        desk.write("usb/4B/Clase.puntigato", signedByTeacher(classOf(7)).file);
        pupil.emplace(home).click("myClass");
        EVENTUALLY(pupil->services.classes.current()->pupils.size() == 7);
    }

    void aWarningThatWasDismissedIsGivenAgainIfClosingIsCancelled() {
        const Sandbox home;
        WindowDriver pupil(home);
        pupil.window.open(home.write("usb/Clase.puntigato", signedByTeacher(withWork(classOf(4))).file));
        pickPupil(pupil, "Sofía");
        EVENTUALLY(!pupil.services.folderSync.hasResultsWaiting());
        QVERIFY(QDir(home.path("usb")).removeRecursively());
        solveWhole(pupil.services.people, "first-box");
        QDir(home.path("data/puntigato/games")).removeRecursively();
        home.write("data/puntigato/games", "a file where the folder should be");
        pupil.window.play(twoPeople(Game::Puntito));
        pupil.clickMoves("1,1h");
        for (const char* aboutResults : {"Cancelar", "Salir igualmente"}) {
            QVERIFY(!pupil.window.close());
            pupil.answer("Salir sin guardar");
            EVENTUALLY(WindowDriver::topDialog() &&
                       textsOf(pupil.dialog()).join(' ').contains("aún no tiene los resultados"));
            pupil.answer(aboutResults);
        }
        EVENTUALLY(!pupil.window.isVisible());
    }

    void barsTakeHoldInAGameUnderWayAndChainsGiveNoPuzzleAway() {
        ClassInRoom lesson(withWork(classOf(4)));
        const Sandbox home;
        WindowDriver pupil(home);
        attend(pupil, lesson, "Sofía");
        pupil.trigger("showChains");
        pupil.openUnit(unitNamed("round-facing-sides"));
        QVERIFY(!pupil.board().board()->marks().chains);
        for (const bool isBarred : {true, false}) {
            lesson.teacher->classes.change(
                [&](SchoolClass& group) { group.setBarred(Help::Hint, isBarred); });
            EVENTUALLY(pupil.shows("hint") != isBarred && isEnabled(pupil, "askHint") != isBarred);
        }
        pupil.window.play(twoPeople(mainGame, {{4, 4}}));
        pupil.clickMoves("1,1h");
        QVERIFY(isEnabled(pupil, "askHint") && pupil.board().board()->marks().chains);
        lesson.teacher->classes.change([](SchoolClass& group) { group.setBarred(Help::Hint, true); });
        EVENTUALLY(!isEnabled(pupil, "askHint") && !pupil.board().board()->marks().chains);
    }

    void theTeacherChangesClassWithoutGivingThePinAgain() {
        const Sandbox desk;
        const std::array groups{classOf(2), classOf(3)};
        for (const SchoolClass& group : groups)
            keep(desk, group);
        setPin(desk, "2468");
        WindowDriver teacher(desk);
        teacher.click("myClass");
        teacher.click("forTeacher");
        teacher.answerLine("2468");
        for (const SchoolClass& group : groups) {
            teacher.window.router().open(TeacherRoute{group.id});
            QVERIFY(teacher.window.router().route() == Route(TeacherRoute{group.id}));
        }
    }

    void everySessionSetsItsChaptersOnce() {
        SchoolClass group = classOf(2);
        for (const int number : {1, 2, 3, 4, 5, 6, 1}) {
            const ClassSession session = ClassSession::numbered(number).value();
            setSession(group, session);
            qsizetype steps = 0;
            for (const Chapter& chapter : session.chapters)
                steps += std::ssize(chapter.steps);
            QCOMPARE(tasksToday(decodeUnsignedClass(encodeUnsignedClass(group)), {{group.pupils.first(), {}}})
                         .size(),
                     steps);
        }
        QCOMPARE(group.tasks.size(), 26);
    }
};

TEST_SUITE(LabTest)
#include "lab_test.moc"
