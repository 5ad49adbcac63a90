#include "storage/formats/match_format.h"
#include "support/room_pages.h"
#include "support/suite.h"

#include <QAbstractItemView>
#include <QMenu>
#include <QTabWidget>

using namespace puntigato;
using namespace puntigato::test;

namespace {

enum class WayBack { Button, Escape, Mouse, Menu };

void goBackBy(WayBack way, const WindowDriver& app) {
    switch (way) {
    case WayBack::Button: QCOMPARE(app.text("back"), "Volver"); return app.click("back");
    case WayBack::Escape: return QTest::keyClick(app.window.windowHandle(), Qt::Key_Escape);
    case WayBack::Mouse: return QTest::mouseClick(app.window.windowHandle(), Qt::BackButton);
    case WayBack::Menu: return app.trigger("goBack");
    }
}

QString pageOnShow(const WindowDriver& app) {
    return QString(app.window.router().page().metaObject()->className()).section("::", -1);
}

/// The pages that going back leads through, up to the home page.
QString wayHome(const WindowDriver& app, WayBack way = WayBack::Menu) {
    QStringList pages{pageOnShow(app)};
    while (app.window.router().canGoBack() && pages.size() <= qsizetype{2} * Router::maxBackStackDepth) {
        goBackBy(way, app);
        pages << pageOnShow(app);
    }
    return pages.join(' ').remove("Page");
}

void openFirstTournament(const WindowDriver& app) {
    app.find<QTabWidget>("tabs").setCurrentIndex(3);
    app.click("openTournament");
}

SchoolClass keepWithTournament(const Sandbox& home, const QString& pin = {}) {
    SchoolClass group = withWork(classOf(4));
    setPin(home, pin);
    Random random(1);
    keep(home, group).saveTournament(tournamentOf(group, Tournament::System::Swiss, 2, random));
    return group;
}

} // namespace

class RouterTest : public QObject {
    Q_OBJECT

private slots:
    void everyWayBackRetracesTheSamePages_data() {
        QTest::addColumn<WayBack>("way");
        QTest::newRow("button") << WayBack::Button;
        QTest::newRow("escape") << WayBack::Escape;
        QTest::newRow("mouse") << WayBack::Mouse;
        QTest::newRow("menu") << WayBack::Menu;
    }

    void everyWayBackRetracesTheSamePages() {
        QFETCH(const WayBack, way);
        const Sandbox home;
        const SchoolClass group = keepWithTournament(home);
        WindowDriver app(home);
        for (const char* action : {"path", "myGames", "network"})
            app.trigger(action);
        app.openUnit(lessons().front());
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2");
        for (const char* action : {"reviewGame", "analyse", "editPosition"})
            app.trigger(action);
        QCOMPARE(wayHome(app, way), "Editor Analysis Review Game Exercise Network MyGames Path Home");

        app.click("myClass");
        app.click("classRoom");
        app.trigger("myClass");
        openFirstTournament(app);
        app.window.play(twoPeople(Game::Gato));
        app.click("askClass");
        QCOMPARE(wayHome(app, way), "Poll Game Tournament Teacher Home");
        app.services.rooms.leave();

        app.click("myClass");
        app.click("newClass");
        goBackBy(way, app);
        app.click("pupilsView");
        app.answerLine("2468");
        goBackBy(way, app);
        app.window.router().open(NamesRoute());
        pickPupil(app, group.names().first());
        app.click("partner");
        QCOMPARE(wayHome(app, way), "Names Today");
        app.click("leaveClass");

        app.click("network");
        app.click("openRoom");
        QCOMPARE(wayHome(app, way), "Room Home");
    }

    void escapeFirstLeavesWhatIsOpenInsideThePage() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("analyse");
        app.click("highlight");
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(!app.board().board()->isPickingSpots());
        WindowDriver::type("1,");
        WindowDriver::press(Qt::Key_Escape);
        QCOMPARE(pageOnShow(app), "AnalysisPage");
        WindowDriver::press(Qt::Key_Escape);
        QCOMPARE(pageOnShow(app), "HomePage");
    }

    void goingToAndFroOrFarDoesNotMakeTheWayBackEndless() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2");
        for (int round = 0; round < 5; ++round)
            for (const char* action : {"analyse", "reviewGame"})
                app.trigger(action);
        QCOMPARE(wayHome(app), "Review Analysis Game Home");

        app.click("analyse");
        for (int round = 0; round < 3 * Router::maxBackStackDepth; ++round)
            app.trigger("newGame");
        QCOMPARE(app.window.findChildren<Page*>().size(), Router::maxBackStackDepth + 1);
    }

    void noWayLeadsToADeletedGame() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2");
        for (const char* action : {"reviewGame", "analyse", "editPosition", "myGames"})
            app.trigger(action);
        app.waitForText("status", "1 partida");
        app.click("remove");
        QCOMPARE(wayHome(app), "MyGames Home");
        QVERIFY(home.folder().savedGamePaths().isEmpty());
    }

    void noWayLeadsToTheStudyOfAGameThatHasGoneOn() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2");
        for (const char* action : {"reviewGame", "analyse", "myGames"})
            app.trigger(action);
        app.waitForText("status", "1 partida");
        app.click("open");
        app.clickMoves("3");
        QCOMPARE(wayHome(app), "Game MyGames Game Home");
        app.services.saved.waitForDisk();
        QCOMPARE(home.folder().savedGamePaths().size(), 1);
        QCOMPARE(readMatch(home.folder().savedGamePaths().first()).record.size(), 3);
    }

    void theWayBackFromPupilsAsksForThePin() {
        const Sandbox home;
        keepWithTournament(home, "2468");
        WindowDriver app(home);
        app.click("myClass");
        app.click("forTeacher");
        app.answerLine("2468");
        openFirstTournament(app);
        const QString tournament = app.services.classes.folder().tournamentIds().first();
        app.window.router().open(GameRoute{app.services.tournamentGames.play(tournament, 0, 1)});
        app.click("back");
        app.dialog().reject();
        QCOMPARE(pageOnShow(app), "GamePage");
        app.click("back");
        app.answerLine("2468");
        app.click("back");
        app.click("pupilsView");
        QCOMPARE(wayHome(app), "Names Home");
    }

    void aTeachersPageNeverShowsAnotherClass() {
        const Sandbox home;
        keepWithTournament(home);
        WindowDriver app(home);
        app.click("myClass");
        app.click("work");
        app.dialog();
        SchoolClass another = classOf(2);
        another.rename("6.º C");
        app.services.classes.importCopy(signedByTeacher(another));
        QCOMPARE(pageOnShow(app), "HomePage");
        app.trigger("sound");
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aMenuClosesWhenARoomChangesThePageAndAPauseHoldsThePage() {
        ClassInRoom lesson(classOf(2));
        net::Host& host = lesson.room().host();
        const Sandbox home;
        const WindowDriver pupil(home);
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        pickPupil(pupil, lesson.room().group().names().first());
        auto* menu = pupil.window.findChild<QMenu*>("moveMenu");
        menu->popup({});
        lesson.room().poll().open(Match(twoPeople(Game::Gato), 0));
        EVENTUALLY(pageOnShow(pupil) == "PollPage");
        QVERIFY(!menu->isVisible());

        host.setPaused(true);
        EVENTUALLY(pupil.shows("pauseHeading"));
        for (const WayBack way : {WayBack::Escape, WayBack::Mouse})
            goBackBy(way, pupil);
        QCOMPARE(pageOnShow(pupil), "PollPage");

        lesson.room().poll().close();
        EVENTUALLY(pageOnShow(pupil) != "PollPage");
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void aPauseHidesADialogAndGivesItBackAsItWas() {
        ClassInRoom lesson(classOf(2));
        net::Host& host = lesson.room().host();
        const Sandbox home;
        WindowDriver pupil(home);
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        pickPupil(pupil, lesson.room().group().names().first());
        pupil.window.play(twoPeople(Game::Puntito));
        pupil.trigger("options");
        pupil.find<QLineEdit>("name", &pupil.dialog()).setText("Zoe");
        host.setPaused(true);
        EVENTUALLY(pupil.shows("pauseHeading"));
        QVERIFY(!pupil.shows("name") && !QApplication::activeModalWidget());
        host.setPaused(false);
        EVENTUALLY(!pupil.shows("pauseHeading"));
        QCOMPARE(pupil.text("name", &pupil.dialog()), "Zoe");
    }

    void aNoticeThatIsDismissedInAPauseHandsTheKeyboardBack() {
        ClassInRoom lesson(classOf(2));
        net::Host& host = lesson.room().host();
        const Sandbox home;
        home.write("data/puntigato/people.json", "{");
        const WindowDriver pupil(home);
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        host.setPaused(true);
        EVENTUALLY(pupil.shows("pauseHeading") && pupil.shows("dismissNotices"));
        pupil.find("dismissNotices").setFocus();
        QTest::keyClick(&pupil.find("dismissNotices"), Qt::Key_Space);
        EVENTUALLY(!pupil.shows("dismissNotices"));
        QVERIFY(QApplication::focusWidget() && QApplication::focusWidget()->isVisible());
    }

    void theMousesBackButtonClosesADialogAndKeepsThePage() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.trigger("options");
        QTest::mouseClick(app.dialog().windowHandle(), Qt::BackButton);
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QCOMPARE(pageOnShow(app), "GamePage");
    }

    void aPageThatWasLeftNeverTakesTheKeyboard() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h");
        app.trigger("analyse");
        app.find("editPosition").setFocus();
        app.trigger("editPosition");
        app.window.play(twoPeople(Game::Gato));
        app.trigger("sound"); // Changing a preference updates every page, even hidden ones.
        QCOMPARE(QApplication::focusWidget(), &app.board());
    }

    // Qt asks for the text of an invalid index when Ctrl+C is pressed in a list with no current row.
    void noListHasTextForARowThatIsNotThere() {
        const Sandbox home;
        keepWithTournament(home);
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2");
        for (const char* action : {"analyse", "reviewGame", "myGames", "myClass"})
            app.trigger(action);
        app.find<QTabWidget>("tabs").setCurrentIndex(2);
        const auto lists = app.window.findChildren<QAbstractItemView*>();
        QVERIFY(lists.size() >= 4);
        for (const QAbstractItemView* list : lists)
            QVERIFY2(!list->model()->data({}).isValid(), qPrintable(list->objectName()));
    }

    void everyDialogGrowsWithTheWindow() {
        const Sandbox home;
        keepWithTournament(home);
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        const auto growsWhenOpenedBy = [&](const std::function<void()>& open) {
            const auto sizesIn = [&](QSize window) {
                app.window.resize(window);
                QTest::qWait(1);
                open();
                const std::pair sizes(app.dialog().fontInfo().pixelSize(), app.dialog().size());
                app.dialog().reject();
                return sizes;
            };
            const auto [text, size] = sizesIn({720, 500});
            const auto [largeText, largeSize] = sizesIn({1400, 1010});
            const QSize room = app.window.screen()->availableSize() * 0.9;
            const QSize wanted = (size * 1.2).boundedTo(room);
            return largeText > 1.4 * text && largeSize.expandedTo(wanted) == largeSize;
        };
        for (const char* action : {"options", "printSheets", "rules", "about", "paste"})
            QVERIFY2(growsWhenOpenedBy([&] { app.trigger(action); }), action);
        app.trigger("goHome");
        QVERIFY(growsWhenOpenedBy([&] { app.trigger("choosePerson"); }));
        QVERIFY(growsWhenOpenedBy([&] { app.window.open(home.path("missing.puntigato")); }));
        app.click("myClass");
        app.find<QTabWidget>("tabs").setCurrentIndex(1);
        for (const char* button : {"addPupils", "pin"})
            QVERIFY2(growsWhenOpenedBy([&] { app.click(button); }), button);
    }
};

TEST_SUITE(RouterTest)
#include "router_test.moc"
