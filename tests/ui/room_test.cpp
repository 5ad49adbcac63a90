#include "school/report/pupil_history.h"
#include "support/room_pages.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

using namespace puntigato;
using namespace puntigato::test;

namespace {

Invitation invitationOf(const WindowDriver& app, const char* addressLabel) {
    return {app.text(addressLabel).section(' ', -1), app.text("roomCode")};
}

Invitation openClassic(const WindowDriver& app) {
    app.click("network");
    app.find<QLineEdit>("name").setText("<b>Ana</b>");
    app.find<QComboBox>("field").setCurrentText("Tres en raya");
    app.click("openRoom");
    return invitationOf(app, "roomAddress");
}

void openClassRoom(const WindowDriver& teacher) {
    teacher.click("myClass");
    teacher.click("classRoom");
}

/// Waits for this window's turn, clicks the move, and waits until it has been played.
void clickInTurn(const WindowDriver& app, const QString& move) {
    EVENTUALLY(app.referee().awaitsPerson() && app.shows("board"));
    const int before = app.referee().record().ply();
    app.clickMoves(move);
    EVENTUALLY(app.referee().record().ply() > before);
}

void playClassicToItsEnd(const WindowDriver& ana, const WindowDriver& beto) {
    enterRoom(beto, openClassic(ana), "Beto");
    clickInTurn(beto, "2");
    clickInTurn(ana, "1");
    clickInTurn(beto, "3");
    clickInTurn(ana, "9");
    EVENTUALLY(beto.shows("playAgain"));
}

bool isOffered(const WindowDriver& app, const char* action) {
    return app.window.findChild<QAction*>(action)->isEnabled();
}

int socketsOfThisProcess() {
    return static_cast<int>(std::ranges::count_if(
        QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files),
        [](const QFileInfo& file) { return file.symLinkTarget().contains("socket:"); }));
}

} // namespace

class RoomPagesTest : public QObject {
    Q_OBJECT

private slots:
    void noSocketExistsUntilARoomIsLookedFor() {
        const int before = socketsOfThisProcess();
        const Sandbox home;
        WindowDriver app(home);
        app.window.resumeRoom();
        app.click("myClass");
        app.trigger("goHome");
        QCOMPARE(socketsOfThisProcess(), before);
        app.click("network");
        QVERIFY(socketsOfThisProcess() > before);
        app.click("back");
        QCOMPARE(socketsOfThisProcess(), before);
    }

    void twoSiblingsPlayUndoAndPlayAgain() {
        const Sandbox anas;
        const Sandbox betos;
        const WindowDriver ana(anas);
        const Invitation room = openClassic(ana);
        const WindowDriver beto(betos);
        enterRoom(beto, {room.address, "000 000"}, "Beto");
        beto.waitForText("joinFault", "no es el código");
        enterRoom(beto, room, "Beto");
        clickInTurn(beto, "1");
        QCOMPARE(beto.text("link"), "En la sala «" + roomOpenIn(anas).value().title + "»");
        for (const char* action : {"askHint", "analyse", "options", "redoMove", "newGame"})
            QVERIFY2(!isOffered(beto, action), action);
        beto.click("undo");
        ana.waitForText("link", "¿Dejas a Beto deshacer su jugada?");
        ana.click("agree");
        clickInTurn(beto, "2");
        ana.trigger("goHome");
        ana.click("goTo");
        clickInTurn(ana, "1");
        clickInTurn(beto, "3");
        clickInTurn(ana, "9");
        EVENTUALLY(beto.shows("playAgain") && ana.shows("playAgain"));
        QVERIFY(ana.text("notice").contains("Ganaste") && !beto.text("notice").contains("Ganaste"));
        beto.trigger("analyse");
        beto.click("back");
        beto.click("playAgain");
        ana.waitForText("link", "¿Otra partida con Beto?");
        ana.click("agree");
        clickInTurn(ana, "1");
        ana.click("leave");
        ana.answer("Cerrar la sala");
        beto.waitForText("link", "La sala se cerró.");
        beto.click("leave");
        QVERIFY(!beto.shows("link") && beto.shows("network") && !ana.shows("link"));
    }

    void theBarDoesNotCallATeamAsOnePerson() {
        const Sandbox anas;
        const WindowDriver ana(anas);
        const Sandbox theirs;
        const WindowDriver team(theirs);
        enterRoom(team, openClassic(ana), "Los Tigres");
        team.waitForText("headline", "Turno de Los Tigres");
        team.trigger("goHome");
        team.waitForText("link", "Turno de Los Tigres");
    }

    void killedWindowsFindEachOtherAgain() {
        const Sandbox anas;
        const Sandbox betos;
        std::optional<WindowDriver> ana(anas);
        std::optional<WindowDriver> beto(betos);
        enterRoom(*beto, openClassic(*ana), "Beto");
        clickInTurn(*beto, "1");
        ana.reset();
        beto->waitForText("link", "Se perdió la conexión");
        beto.emplace(betos).window.resumeRoom();
        ana.emplace(anas).window.resumeRoom();
        clickInTurn(*ana, "2");
        clickInTurn(*beto, "8");
        QCOMPARE(beto->movesPlayed().join(' '), "5 1 2 8");
    }

    void aCopyOfARoomsGameSaysThatItIsOne() {
        const Sandbox anas;
        const Sandbox betos;
        const WindowDriver ana(anas);
        const WindowDriver beto(betos);
        const Invitation room = openClassic(ana);
        enterRoom(beto, room, "Beto");
        clickInTurn(beto, "1");
        beto.click("leave");
        beto.answer("Salir");
        ana.waitForText("link", "Falta Beto. Su lugar queda guardado. Código " + room.code);
        EVENTUALLY(beto.shows("resume"));
        beto.click("resume");
        beto.answer("Buscar la sala");
        EVENTUALLY(beto.shows("join"));
        enterRoom(beto, room, "Beto");
        clickInTurn(ana, "2");
        clickInTurn(beto, "8");
        QCOMPARE(beto.movesPlayed().join(' '), "5 1 2 8");
    }

    void noWayLeadsToWhatTheRoomHasEnded() {
        ClassInRoom lesson(classOf(2));
        const net::Host& host = lesson.room().host();
        const Sandbox home;
        const WindowDriver pupil(home);
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        pickPupil(pupil, lesson.room().group().names().first());
        lesson.room().poll().open(Match(twoPeople(Game::Gato), 0));
        pupil.waitForText("headline", "¿Qué jugarías?");
        pupil.trigger("goHome");
        QVERIFY(pupil.shows("goTo"));
        lesson.room().poll().close();
        EVENTUALLY(!pupil.shows("goTo"));

        const Sandbox anas;
        const WindowDriver ana(anas);
        const Sandbox betos;
        const WindowDriver beto(betos);
        playClassicToItsEnd(ana, beto);
        beto.trigger("reviewGame");
        beto.click("leave");
        beto.click("back");
        QVERIFY(beto.shows("network"));
    }

    void aRoomsGameIsAnalysedFromItsReviewAsACopy() {
        const Sandbox anas;
        const WindowDriver ana(anas);
        const Sandbox betos;
        const WindowDriver beto(betos);
        playClassicToItsEnd(ana, beto);
        const auto plies = beto.referee().record().plies();
        beto.trigger("reviewGame");
        beto.trigger("analyse");
        QVERIFY(beto.window.router().page().session()->match().purpose == MatchPurpose::Analysis);
        beto.trigger("lookAtFirst");
        beto.clickMoves("6");
        beto.click("back");
        beto.click("back");
        QVERIFY(beto.referee().record().plies() == plies && ana.referee().record().plies() == plies);
    }

    void aVoteThatWasAnalysedEndsOnTheGameThatItBeganFrom() {
        const Sandbox desk;
        keep(desk, classOf(4));
        WindowDriver teacher(desk);
        openClassRoom(teacher);
        teacher.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        teacher.clickMoves("1,1h");
        teacher.trigger("analyse");
        teacher.click("askClass");
        teacher.trigger("analyse");
        teacher.clickMoves("2,1h");
        teacher.click("back");
        teacher.click("finish");
        QVERIFY(teacher.shows("comment"));
        teacher.click("back");
        QCOMPARE(teacher.cursor().ply(), 1);
        QCOMPARE(teacher.board().board()->state().position->text(0), teacher.referee().position()->text(0));
    }

    void aPupilAtTheTeachersComputerCanNeitherStartNorRunAVote() {
        const Sandbox desk;
        const SchoolClass group = withWork(classOf(4));
        keep(desk, group);
        WindowDriver app(desk);
        openClassRoom(app);
        const auto& room = *app.services.rooms.role();
        app.window.router().open(NamesRoute());
        app.answerLine("2468");
        pickPupil(app, group.names().first());
        app.click("taskTile");
        app.click("askClass");
        QVERIFY(!room.positionBeingVotedOn());
        app.answerLine("2468");
        QVERIFY(room.positionBeingVotedOn() && app.shows("reveal"));
        QVERIFY(!app.services.classes.hasSeatedPupils());

        app.window.router().open(NamesRoute());
        pickPupil(app, group.names().first());
        app.click("goTo");
        QVERIFY(!app.shows("reveal") && app.services.classes.hasSeatedPupils());
        app.answerLine("2468");
        QVERIFY(app.shows("reveal") && !app.services.classes.hasSeatedPupils());
    }

    void closingTheWindowOnAClassNeedsTheTeachersConsent() {
        const Sandbox desk;
        keep(desk, classOf(4));
        WindowDriver teacher(desk);
        openClassRoom(teacher);
        const Sandbox home;
        const WindowDriver pupil(home);
        enterRoom(pupil, invitationOf(teacher, "roomAddress"));
        EVENTUALLY(pupil.services.rooms.role<net::PupilRole>());
        teacher.window.router().open(NamesRoute());
        teacher.answerLine("2468");

        QVERIFY(!teacher.window.close());
        teacher.answerLine("2468");
        teacher.answer("Cancelar");
        QVERIFY(teacher.window.isVisible() && teacher.services.rooms.role());
        teacher.click("leave");
        teacher.answerLine("2468");
        teacher.answer("Cancelar");
        // Neither cancelled question has unlocked the computer.
        QVERIFY(!teacher.window.close());
        teacher.answerLine("2468");
        teacher.answer("Salir igualmente");
        EVENTUALLY(!teacher.window.isVisible() && !pupil.services.rooms.role());
    }

    void aSharedComputerShowsEachOfItsTablesTruly() {
        const SchoolClass group = classOf(4);
        const QStringList names = group.names();
        ClassInRoom lesson(group);
        const net::Host& host = lesson.room().host();
        const Sandbox home;
        const WindowDriver shared(home);
        enterRoom(shared, {host.endpoints().first().text(), host.room().code});
        pickPupil(shared, names[0]);
        EVENTUALLY(lesson.room().pupilsPresent().size() == 1);
        auto& role = *shared.services.rooms.role<net::PupilRole>();
        lesson.room().movePupil(group.pupils[3].id, role.guest().status().number);
        Station& winner = lesson.add({names[1]});
        lesson.add({names[2]});
        lesson.room().tournaments().startRound(pairedInOrder(lesson, group));
        // The finished game stays on show for a while after the next one is assigned. At that next table,
        // this computer has the seat that the winner had at the first.
        QString notice;
        const QObject listener;
        connect(&role.mirror(), &net::Mirror::gameAssigned, &listener, [&] {
            if (role.mirror().isShown())
                return;
            for (const char* action : {"lookAtFirst", "lookAtLast"})
                shared.window.findChild<QAction*>(action)->trigger();
            notice = shared.text("notice");
        });
        for (const auto& [losing, winning] : {std::pair("1", "4"), {"2", "5"}, {"9", "6"}}) {
            clickInTurn(shared, losing);
            winner.move(winning);
        }
        EVENTUALLY(!notice.isEmpty());
        QCOMPARE(notice, "Con tres en raya.");

        role.showGame();
        QVERIFY(shared.movesPlayed().isEmpty());
        QVERIFY(!shared.shows("goTo"));
    }

    void aTeacherRunsTheLab() {
        const SchoolClass group = withWork(classOf(4));
        const Sandbox desk;
        const ClassFolder kept = keep(desk, group);
        Random random(1);
        Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
        tournament.game = Game::Gato;
        tournament.board = rulesOf(Game::Gato).defaultBoard;
        kept.saveTournament(tournament);
        const Pairing table = tournament.rounds[0].pairings[0];
        const WindowDriver teacher(desk);
        openClassRoom(teacher);
        const Invitation room = invitationOf(teacher, "roomAddress");
        const std::array<Sandbox, 2> homes;
        const WindowDriver first(homes[0]);
        const WindowDriver second(homes[1]);
        for (const auto& [app, pupil] : {std::pair(&first, table.first), {&second, table.second}}) {
            enterRoom(*app, room);
            pickPupil(*app, group.nameOf(pupil));
            QVERIFY(app->shows("taskTile") && !app->shows("handIn"));
        }

        first.click("taskTile");
        EVENTUALLY(teacher.shows("wall"));
        const QListWidget& wall = teacher.find<QListWidget>("wall");
        EVENTUALLY(wall.count() == 2 &&
                   wall.item(0)->text().startsWith(group.nameOf(table.first) + ". Tu primer cuadrado"));
        QTest::mouseClick(wall.viewport(), Qt::LeftButton, {}, wall.visualItemRect(wall.item(0)).center());
        EVENTUALLY(teacher.shows("askClass"));
        teacher.click("askClass");
        second.waitForText("headline", "¿Qué jugarías?");
        const Position& asked = *second.cursor().position();
        const Move vote = asked.legalMoves().back();
        second.clickMoves(QString::fromStdString(asked.notation(vote)));
        teacher.waitForText("notice", "1 de 2");
        QVERIFY(teacher.board().board()->marks().values.empty());
        teacher.click("reveal");
        QVERIFY(teacher.board().board()->marks().values.at(0).move == vote);
        teacher.click("finish");
        EVENTUALLY(second.shows("taskTile") && first.shows("board") &&
                   first.text("headline") != "¿Qué jugarías?");

        teacher.click("pauseAll");
        EVENTUALLY(first.shows("pauseHeading") && !first.shows("board") && !first.shows("leave"));
        teacher.click("pauseAll");
        EVENTUALLY(first.shows("board"));

        teacher.click("allBoards");
        teacher.find<QTabWidget>("tabs").setCurrentIndex(3);
        teacher.click("openTournament");
        QCOMPARE(teacher.text("startRound"), "Empezar 1 mesa en red");
        second.waitForText("tables", "mesa 1, contra " + group.nameOf(table.first));
        teacher.click("startRound");
        teacher.waitForText("tablesNote", "Pulsa a quien gane en la mesa 2,");
        teacher.click("pairAgain");
        VERIFY_CONTAINS(textsOf(teacher.dialog()).join(' '), "Hay partidas empezadas");
        teacher.answer("Cancelar");
        teacher.click("secondWon");
        VERIFY_CONTAINS(textsOf(teacher.dialog()).join(' '), "La mesa 1 está jugando en red");
        teacher.answer("Cancelar");
        for (const char* square : {"1", "4", "2", "5", "3"})
            clickInTurn(*square < '4' ? first : second, square);
        teacher.waitForText("nextRound", "Falta 1 resultado");
        QVERIFY(kept.tournament(tournament.id).pairingAt(0, 1).result == Pairing::Result::FirstWon);
        QVERIFY(!first.shows("playAgain") && !teacher.shows("startRound"));
        QCOMPARE(PupilHistory::of(*group.pupil(table.first), group, kept).lines.last().text,
                 "Torneo sin terminar: va en el puesto 1 de 4.");
    }
};

TEST_SUITE(RoomPagesTest)
#include "room_test.moc"
