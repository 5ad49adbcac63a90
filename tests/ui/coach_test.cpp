#include "engine/coach/stages.h"
#include "storage/disk/files.h"
#include "support/careers.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/coach/comparison_dialog.h"

#include <QAbstractSlider>
#include <QClipboard>
#include <QLabel>
#include <QPushButton>

using namespace puntigato;
using namespace puntigato::test;

namespace {

void resumeChains(WindowDriver& app, const std::string& more = {}) {
    app.learn("long-chain-rule");
    app.resume(
        matchOf(setupOf(Game::Puntito, {"<b>Ana:rojo", "A&B %1:azul"}, {{6, 3}}), twoChainsOneOpen + more));
}

const BoardMarks& marksOf(const WindowDriver& app) {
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
        QCOMPARE(marksOf(app),
                 (BoardMarks{.places = {0, 1, 2, 3, 4}, .lost = {3, 4}, .countedRuns = {{{0, 1, 2, 3, 4}}}}));
        WindowDriver::press(Qt::Key_F3);
        VERIFY_CONTAINS(app.find("note").accessibleName(), "Traza la línea 2,1 vertical.");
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
                QCOMPARE(marksOf(app), BoardMarks());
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
        VERIFY_CONTAINS(app.text("note"), "regala 1 cuadrado. Todavía había una línea segura.");
        app.clickMoves("1,2h");
        QCOMPARE(app.movesPlayed().size(), 3);
        WindowDriver::type("4,4h");
        WindowDriver::press(Qt::Key_Return);
        VERIFY_CONTAINS(app.text("note"), "deja sin cerrar 1 cuadrado");
        app.click("drawAnyway");
        QCOMPARE(app.movesPlayed().last(), "4,4h");

        resumeChains(app); // Leaving two boxes on purpose gets no warning.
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
        while (app.text("next") == "Siguiente")
            app.click("next");
        QCOMPARE(app.text("headline"), "Aquí se decidió la partida");
        VERIFY_CONTAINS(app.text("note"), "jugada 20 · <b>Ana\nEsta línea toma de más");
        QVERIFY(!app.text("note").contains("empate") && !app.shows("graph") && !app.shows("moves"));
        app.click("why");
        VERIFY_CONTAINS(app.text("note"), "una victoria por 8 a 2 se convierte en un empate");
        QCOMPARE(app.text("why"), "Comparar");
        app.click("better");
        QTRY_VERIFY(shownIn(app).isOver());
        QCOMPARE(shownIn(app).score(0), 8);

        app.click("retry");
        QCOMPARE(marksOf(app), BoardMarks());
        app.clickMoves("5,1v");
        app.waitForText("note", "Todavía no");
        QTRY_VERIFY(shownIn(app).isOver());
        QCOMPARE(shownIn(app).score(0), 5);
        app.click("retry");
        app.clickMoves("6,1v");
        app.waitForText("note", "¡Muy bien!");
        QCOMPARE(app.find("next").property("role"), "primary");
        app.click("next");
        QCOMPARE(app.movesPlayed(), played);
    }

    void aBeginnerGetsCardsOfBoxesInTheOrderOfPlayAndPlaysOnAgainstTheSameCat() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(duelAgainst(Level::Learner, Duel::Result::Lost));
        app.click("review");
        int last = 0;
        for (int card = 1; card <= 3; ++card) {
            if (card > 1)
                app.click("next");
            app.waitForText("note", QString("%1 de 3").arg(card));
            const int move = app.text("note").section('\n', 0, 0).section(' ', -1).toInt();
            QVERIFY(move > std::exchange(last, move));
            QVERIFY(!app.text("note").contains("cadena") && !app.shows("why") &&
                    !marksOf(app).countedRuns.empty());
        }
        app.click("retry");
        while (!app.shows("playOn") && !shownIn(app).isOver()) {
            const coach::Hint hint =
                fittedToStage(shownIn(app), coach::Coach().hint(shownIn(app), {}), coach::Stage::Boxes);
            app.clickMoves(QString::fromStdString(shownIn(app).notation(hint.move)));
            app.waitUntil([&] { return !app.text("note").contains("Comprobando"); });
        }
        const auto lines = shownIn(app).legalMoves().size();
        app.click("playOn");
        QCOMPARE(app.referee().setup().players[1].level, Level::Learner);
        QCOMPARE(app.referee().record().positionAfter(0)->legalMoves().size(), lines);
    }

    void aNewcomerWhoPlaysWellCanAskForTheAdvancedReview() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(setupOf(Game::Puntito, {"Ana:rojo", "Beto:azul"}, {{6, 3}}),
                           twoChainsOneOpen + std::string(greedyEnding)));
        app.click("review");
        app.waitUntil([&] { return app.shows("next"); });
        while (app.text("next") == "Siguiente")
            app.click("next");
        QVERIFY(!app.text("notice").contains("jugada 20"));
        app.click("advanced");
        QCOMPARE(app.text("notice"), "La partida se decidió en la jugada 20.");
        QVERIFY(!app.shows("advanced"));
    }

    void aClickInTheMiddleOfABoxClosesItIfOneSideIsLeft() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(setupOf(Game::Puntito, {"Ana:rojo", "Beto:azul"}, {{3, 3}}), "1,1h 1,1v"));
        const QPoint middle = (app.pointOf("1,1h") + app.pointOf("1,2h")) / 2;
        app.clickAt(middle);
        app.clickMoves("1,2h");
        app.clickAt(middle);
        QCOMPARE(app.movesPlayed(), QStringList({"1,1h", "1,1v", "1,2h", "2,1v"}));
    }

    void theGraphAndTheVerdictsAreOnTheAnalysisBoard() {
        const Sandbox home;
        WindowDriver app(home);
        for (const bool isReviewedFirst : {true, false}) {
            app.resume(matchOf(twoPeople(Game::Gato), "1 4 2 5 9 6"));
            if (isReviewedFirst) {
                app.click("review");
                app.waitForText("notice", "jugada 5");
            }
            app.trigger("analyse");
            if (!isReviewedFirst)
                app.click("evaluate");
            app.waitUntil([&] { return app.shows("graph") && !app.shows("evaluate"); });
            app.find<QAbstractSlider>("graph").setValue(2);
            QCOMPARE(app.cursor().ply(), 2);
            app.trigger("copyAnnotated");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "5. 9?? 6. 6");
        }
    }

    void theChainPanelSaysWhoHasControlOnceThatIsProved() {
        const Sandbox home;
        WindowDriver app(home);
        app.learn("long-chain-rule");
        app.resume(readMatch(fixture("coach/count-disagrees.puntigato")));
        app.trigger("showChains");
        app.waitForText("note", "Con buen juego, el control es de Bob.");
        app.click("hint");
        app.waitForText("note", "Regala lo menos posible: 1 cuadrado.");
        app.click("hint");
        app.click("why");
        app.click("why");
        QCOMPARE(app.find<QLabel>("title", &app.find("better", &app.dialog())).text(),
                 "Mejor: 3,4 horizontal");
    }

    void aReviewLeadsToItsLesson() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(twoPeople(Game::Gato), "1 4 2 5 9 6"));
        app.click("review");
        app.waitForText("notice", "jugada 5");
        while (app.text("next") == "Siguiente")
            app.click("next");
        app.click("lesson");
        QCOMPARE(app.text("headline"), "Hacer tres en raya");
        app.click("back");
        QCOMPARE(app.text("headline"), "Aquí se decidió la partida");
    }

    void bothEndingsAreShownWithTheirDifferenceAndCanBeFollowed() {
        const Sandbox home;
        WindowDriver app(home);
        Match match = readMatch(fixture("coach/loop-or-chain.puntigato"));
        const Move played = match.record.plies()[15].move;
        match.record.seek(15);
        ComparisonDialog dialog(
            match, MoveComparison::of(played, coach::Coach().judgeMove(match.position(), played, {})).value(),
            {}, &app.window);
        dialog.show();
        QWidget& worse = app.find("worse", &dialog);
        QWidget& better = app.find("better", &dialog);
        const auto sceneOf = [&](QWidget& side) { return app.find<BoardView>("board", &side).board(); };
        QCOMPARE(sceneOf(worse)->marks().places, (coach::Places{1, 2, 4, 5}));
        VERIFY_CONTAINS(app.find<QLabel>("account", &better).text(), "4 cuadrados del anillo");
        app.click("last", &worse);
        QCOMPARE(sceneOf(worse)->state().position->score(0), 3);
        QVERIFY(!sceneOf(better)->state().position->isOver());
        for (int step = 1; step < 9; ++step)
            app.click("next", &better);
        QCOMPARE(sceneOf(better)->state().position->score(0), 5);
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
            app.click("back");
            app.trigger("reviewGame");
            app.waitForText("notice", "jugada 2.");
        }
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
            app.waitUntil(
                [&] { return textsOf(app.window).join(' ').contains(resigned) && app.shows("next"); });
            app.click("back");
            app.click("undo");
            QVERIFY(app.referee().awaitsPerson());
        }
    }

    void aReviewCanBeLeftWhileTheGameWaits() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(defaultSetup(Game::Puntito));
        app.referee().submitText("1,1h");
        app.trigger("reviewGame");
        QVERIFY(app.shows("progress"));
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
        VERIFY_CONTAINS(app.text("note"), "regala 1 cuadrado. Todavía había una línea segura.");
        app.click("retry");
        app.clickMoves("2,3h");
        app.waitForText("note", "No regala nada.");
    }
};

TEST_SUITE(CoachTest)
#include "coach_test.moc"
