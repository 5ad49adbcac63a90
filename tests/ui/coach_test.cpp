#include "storage/disk/files.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/coach/comparison_dialog.h"

#include <QAbstractSlider>
#include <QLabel>
#include <QPushButton>

using namespace puntigato;
using namespace puntigato::test;

namespace {

void resumeChains(WindowDriver& app, const std::string& more = {}) {
    app.resume(
        matchOf(setupOf(Game::Puntito, {"<b>Ana:rojo", "A&B %1:azul"}, {{6, 3}}), twoChainsOneOpen + more));
}

const Marks& marksOf(const WindowDriver& app) {
    return app.board().board()->marks();
}

const Position& shownIn(const WindowDriver& app) {
    return *app.board().board()->state().position;
}

} // namespace

class CoachTest : public QObject {
    Q_OBJECT

private slots:
    void aHintGivesTheIdeaAndThenTheMove() {
        const Sandbox home;
        WindowDriver app(home);
        resumeChains(app);
        app.click("hint");
        app.waitForText("note", "Hay una cadena de 5: toma 3 y deja 2.");
        QVERIFY(!app.text("note").contains("2,1"));
        QCOMPARE(marksOf(app), (Marks{{0, 1, 2, 3, 4}, {3, 4}}));
        WindowDriver::press(Qt::Key_F3);
        VERIFY_CONTAINS(app.text("note"), "Traza la línea 2,1 vertical.");
        QCOMPARE(marksOf(app).suggested, std::vector{moveIn(shownIn(app), "2,1v")});
        app.choose("languageMenu", 1);
        VERIFY_CONTAINS(app.text("note"), "take 3 and leave 2");

        app.window.play(twoPeople(Game::Classic));
        app.clickMoves("1 2");
        app.click("hint");
        app.waitForText("note", "block it");
        QCOMPARE(marksOf(app).places, (coach::Places{1, 4, 7}));
    }

    void aMoveAnUndoOrANewGameDropsAHint() {
        const Sandbox home;
        WindowDriver app(home);
        const std::array<std::function<void()>, 3> changes{
            [&] { app.clickMoves("2,1v"); }, [&] { app.referee().undo(); }, [&] { app.referee().rematch(); }};
        for (const auto& change : changes) {
            for (const bool hasArrived : {true, false}) {
                resumeChains(app);
                app.find<QPushButton>("hint").click();
                if (hasArrived)
                    app.waitForText("note", "cadena");
                change();
                QTest::qWait(30);
                QVERIFY(!app.shows("note"));
                QCOMPARE(marksOf(app), Marks());
                QCOMPARE(app.text("hint"), "Pista");
            }
        }
    }

    void chainsAreShownUntilTheyAreTurnedOff() {
        const Sandbox home;
        WindowDriver app(home);
        resumeChains(app);
        app.referee().undo();
        app.trigger("showChains");
        QCOMPARE(marksOf(app).chains.value().longChains(), 2);
        VERIFY_CONTAINS(app.text("note"),
                        "Hay 2 cadenas largas, 0 anillos y 0 líneas seguras. El control es de <b>Ana:");
        app.clickMoves("1,1v");
        VERIFY_CONTAINS(app.text("note"), "El control es de <b>Ana");
        WindowDriver::press(Qt::Key_F4);
        QVERIFY(!marksOf(app).chains && !app.shows("note"));
    }

    void aNeedlessGiftIsHeldBackOnceIfThatWasChosen() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{5, 5}}));
        app.clickMoves("1,1h 1,1v 1,2h");
        QCOMPARE(app.movesPlayed().size(), 3);
        app.referee().undo();
        app.trigger("warnOfGifts");
        app.clickMoves("1,2h");
        QCOMPARE(app.movesPlayed().size(), 2);
        VERIFY_CONTAINS(app.text("note"), "Esta línea regala 1 cuadrado, y había una línea segura.");
        app.clickMoves("1,2h");
        QCOMPARE(app.movesPlayed().size(), 3);
        WindowDriver::type("4,4h");
        WindowDriver::press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("note"), "deja sin cerrar 1 cuadrado");
        app.click("drawAnyway");
        QCOMPARE(app.movesPlayed().last(), "4,4h");

        resumeChains(app); // Leaving two is no accident.
        app.clickMoves("2,1v 3,1v 4,1v 6,1v");
        QCOMPARE(app.movesPlayed().last(), "6,1v");
    }

    void aReviewFindsTheMistakeAndLetsItBeTriedAgain() {
        const Sandbox home;
        WindowDriver app(home);
        resumeChains(app, greedyEnding);
        const QStringList played = app.movesPlayed();
        app.click("review");
        app.waitForText("notice", "La partida se decidió en la jugada 20.");
        VERIFY_CONTAINS(app.text("note"), "Jugada 20, <b>Ana: 5,1 vertical");
        VERIFY_CONTAINS(app.text("note"), "una victoria por 8 a 2 se convierte en un empate");

        app.click("retry");
        QCOMPARE(marksOf(app), Marks());
        QVERIFY(!textsOf(app.window).join(' ').contains("6,1 vertical."));
        app.clickMoves("5,1v");
        app.waitForText("note", "Todavía no");
        QTRY_VERIFY(shownIn(app).isOver());
        QCOMPARE(shownIn(app).score(0), 5);
        app.click("retry");
        app.clickMoves("6,1v");
        app.waitForText("note", "¡Muy bien!");

        app.click("better");
        VERIFY_CONTAINS(app.text("note"), "Mejor jugada: 6,1 vertical.");
        QTRY_VERIFY(shownIn(app).isOver());
        QCOMPARE(shownIn(app).score(0), 8);
        app.click("back");
        QCOMPARE(app.movesPlayed(), played);
    }

    void theChainPanelSaysWhoHasControlOnceThatIsProved() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(readMatch(fixture("coach/count-disagrees.puntigato")));
        app.trigger("showChains");
        app.waitForText("note", "Con buen juego, el control es de Bob.");
        app.click("hint");
        app.waitForText("note", "No da igual cuál elijas.");
        app.click("hint");
        VERIFY_CONTAINS(app.text("note"), "Regala lo menos posible: 1 cuadrado.");
        app.click("compare");
        QCOMPARE(app.find<QLabel>("title", &app.find("better", &app.dialog())).text(),
                 "Mejor: 3,4 horizontal");
    }

    void aReviewCanBeSteppedThroughAndLeadsToItsLesson() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(twoPeople(Game::Gato), "1 4 2 5 9 6"));
        app.click("review");
        app.waitForText("note", "Jugada 5, Ana");
        app.click("previousMove");
        VERIFY_CONTAINS(app.text("note"), "Jugada 4, Beto");
        QCOMPARE(app.find<QAbstractSlider>("graph").value(), 4);
        app.trigger("lookAtLast");
        QVERIFY(shownIn(app).isOver());
        VERIFY_CONTAINS(app.text("rule"), "Para aprender: Antes de cada jugada");
        app.click("lesson");
        QCOMPARE(app.text("headline"), "Hacer tres en raya");
        app.click("back");
        QCOMPARE(app.text("headline"), "Repaso de la partida");
    }

    void bothEndingsAreShownWithTheirDifferenceAndCanBeFollowed() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(readMatch(fixture("coach/loop-or-chain.puntigato")));
        app.trigger("reviewGame");
        app.waitForText("notice", "La partida se decidió");
        app.find<QAbstractSlider>("graph").setValue(16);
        app.click("compare");
        QWidget& worse = app.find("worse", &app.dialog());
        QWidget& better = app.find("better", &app.dialog());
        const auto sceneOf = [&](QWidget& side) { return app.find<BoardView>("board", &side).board(); };
        QCOMPARE(sceneOf(worse)->marks().places, (coach::Places{1, 2, 4, 5}));
        VERIFY_CONTAINS(app.find<QLabel>("account", &better).text(), "Abres primero el anillo");
        app.click("last", &worse);
        QCOMPARE(sceneOf(worse)->state().position->score(0), 3);
        QVERIFY(!sceneOf(better)->state().position->isOver());
        for (int step = 1; step < 9; ++step)
            app.click("next", &better);
        QCOMPARE(sceneOf(better)->state().position->score(0), 5);
    }

    void endingsThatShowNoCauseDrawTheChainsAsTheyStand() {
        const Sandbox home;
        WindowDriver app(home);
        resumeChains(app);
        const Match& match = app.referee().match();
        const auto moveOf = [&](const std::string& text) {
            return matchOf(match.setup, twoChainsOneOpen + (' ' + text)).record.plies().back().move;
        };
        ComparisonDialog dialog(match, {moveOf("3,2v"), moveOf("6,1v"), nullptr}, {}, &app.window);
        dialog.show();
        for (const char* name : {"worse", "better"}) {
            const QWidget& side = app.find(name, &dialog);
            QTRY_VERIFY(app.find<QLabel>("account", &side).text().contains("te espera"));
            const BoardScene& scene = *app.find<BoardView>("board", &side).board();
            while (!scene.state().position->isOver()) {
                QVERIFY(scene.marks().chains.value().runs ==
                        familyOf(Game::Puntito).survey(*scene.state().position).runs);
                app.click("next", &side);
            }
        }
    }

    void aReviewPredictsNothingAfterTheLastMove() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(twoPeople(Game::Gato), "1 4 2 5 9 6"));
        app.click("review");
        app.waitForText("notice", "La partida se decidió en la jugada 5.");
        app.click("retry");
        app.clickMoves("3");
        app.waitForText("note", "¡Muy bien!");
        QVERIFY(!app.text("note").contains("te espera"));
        app.click("better");
        VERIFY_CONTAINS(app.text("note"), "En lugar de la casilla 9");
        QVERIFY(!app.text("note").contains("te espera"));
    }

    void tryingAgainAcceptsEveryEquallyGoodMove() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(twoPeople(Game::Classic), "2 1 3 9"));
        app.trigger("reviewGame");
        app.waitForText("notice", "jugada 2.");
        for (const QChar square : QString("12346789")) {
            app.click("retry");
            WindowDriver::type(square);
            app.waitForText("note", square.digitValue() % 2 == 1 ? "¡Muy bien!" : "Todavía no");
        }
        app.find<QAbstractSlider>("graph").setFocus();
        WindowDriver::press(Qt::Key_Right);
        VERIFY_CONTAINS(app.text("note"), "Jugada 3, Ana: casilla 1\nBuena jugada.");
        WindowDriver::press(Qt::Key_Home);
        WindowDriver::press(Qt::Key_Left);
        QCOMPARE(app.find<QAbstractSlider>("graph").value(), app.cursor().ply()); // Never before the first X.
    }

    void aResignedGameCanBeReviewedAndPlayedOn() {
        const Sandbox home;
        WindowDriver app(home);
        for (const Game game : allGames) {
            app.resume(matchOf(twoPeople(game, {{3, 3}}), game == Game::Puntito ? "1,1h" : "1"));
            const QString resigned = app.referee().match().mover().name.text() + " se rindió.";
            app.trigger("resign");
            QCOMPARE(app.text("notice"), resigned);
            app.click("review");
            app.waitForText("notice", resigned);
            app.click("back");
            app.click("undo");
            QVERIFY(app.referee().awaitsPerson());
        }
    }

    void aReviewCanBeStoppedAndLeftWhileTheGameWaits() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(defaultSetup(Game::Puntito));
        app.referee().submitText("1,1h");
        app.trigger("reviewGame");
        QVERIFY(app.shows("progress"));
        app.click("think");
        QCOMPARE(app.text("notice"), "El repaso está a medias.");
        app.click("think");
        QTest::qWait(20);
        QCOMPARE(app.movesPlayed(), QStringList{"1,1h"});
        app.click("back");
        letMachinePlay(app.referee());
        QCOMPARE(app.movesPlayed().size(), 2);
    }

    void aReviewOfThreePlayersClaimsNoValues() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:verde"}, {{3, 3}}),
                           "1,1h 1,1v 2,1v 1,2h"));
        app.trigger("reviewGame");
        app.waitForText("notice", "tres o más jugadores");
        QVERIFY(app.text("note").endsWith("Esta línea regala 1 cuadrado, y había una línea segura."));
        app.click("retry");
        app.clickMoves("2,3h");
        app.waitForText("note", "no puedo comprobar");
    }
};

TEST_SUITE(CoachTest)
#include "coach_test.moc"
