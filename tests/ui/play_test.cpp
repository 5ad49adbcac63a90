#include "support/outsider.h"
#include "support/paint_log.h"
#include "support/pixels.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/board/dots_scene.h"
#include "ui/game/dice_show.h"
#include "ui/game/score_card.h"
#include "ui/widgets/fitted_label.h"

#include <QListView>
#include <QScreen>
#include <QScrollBar>
#include <QWindow>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

QPoint dotAt(const WindowDriver& app, int x, int y) {
    return app.board().mapFromScene(DotsScene::pointOf({x, y}));
}

QColor colourAt(const WindowDriver& app, QPoint point) {
    return app.board().viewport()->grab().toImage().pixelColor(point);
}

QImage onScreen(const WindowDriver& app, const QWidget& widget) {
    return partOf(app.window.screen()->grabWindow(app.window.winId()).toImage(), widget);
}

QString card(const WindowDriver& app, Seat seat) {
    return app.window.findChildren<ScoreCard*>()[seat]->text();
}

bool alerts(const WindowDriver& app, const QString& words) {
    return app.find("notice").property("role") == "alert" && app.text("notice").contains(words);
}

} // namespace

class PlayTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveFromOutsideLeavesTheBoardOfWhoeverLooksBack() {
        const Sandbox home;
        Outsider outsider;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        app.referee().setOccupant(1, &outsider);
        app.clickMoves("1,1h 2,2h");
        QCOMPARE(app.text("notice"), "Espera un momento: no es tu turno.");
        app.trigger("lookBack");
        QVERIFY(
            !app.referee().play(outsider.question.value(), app.referee().position()->legalMoves().back()));
        QCOMPARE(app.board().board()->state().position->legalMoves().size(), 24U);
        QCOMPARE(app.text("notice"), "Estás mirando la jugada 0 de 2.");
        app.click("backToGame");
        QCOMPARE(app.text("headline"), "Te toca, Ana");
        QCOMPARE(app.board().board()->state().position->legalMoves().size(), 22U);
    }

    void oneClickStartsClassicAndItIsPlayedToItsEnd() {
        const Sandbox home;
        const WindowDriver app(home, scripted({0, 2, 0}));
        app.click("play", &app.find("classic"));
        QCOMPARE(app.text("headline"), "Te toca");
        app.clickMoves("5");
        QVERIFY(alerts(app, "La casilla 5 ya está ocupada"));
        app.clickAt({2, 2});
        QVERIFY(alerts(app, "fuera del tablero"));
        for (const char* square : {"1", "8", "4", "7"}) {
            app.clickMoves(square);
            letMachinePlay(app.referee());
        }
        QCOMPARE(app.text("headline"), "¡Ganaste!");
        VERIFY_CONTAINS(card(app, 1), "Tú: 1 victoria");
        const QPoint betweenMarks = app.pointOf("1") * 0.55 + app.pointOf("4") * 0.45 + QPoint(7, 0);
        QCOMPARE(colourAt(app, betweenMarks), currentTheme().highlighter);

        app.click("playAgain");
        QCOMPARE(app.text("headline"), "Te toca");
        QCOMPARE(app.text("notice"), "Elige una casilla libre.");
        QVERIFY(!app.shows("playAgain"));
        QVERIFY(colourAt(app, betweenMarks) != currentTheme().highlighter);
        VERIFY_CONTAINS(card(app, 1), "1 victoria");
    }

    void gatoShowsEveryRollBeforeEveryGame() {
        const Sandbox home;
        const WindowDriver app(home, scripted({2, 2, 5, 0, 5, 4, 3, 1}), {0ms, 160ms});
        QStringList headlines;
        QList<Roll> rested;
        QTest::mouseClick(&app.find("play", &app.find("gato")), Qt::LeftButton);
        const auto note = [&] {
            headlines << app.text("headline");
            rested << app.board().board()->state().dice.value();
        };
        note();
        const auto noting = connect(app.window.findChild<DiceShow*>(), &DiceShow::phaseChanged, this, note);
        QTRY_COMPARE(headlines.size(), 4);
        disconnect(noting);
        QCOMPARE(headlines,
                 (QStringList{"Ruedan los dados…", "¡Dados iguales!", "Ruedan los dados…", "Te toca"}));
        QCOMPARE(rested[1], (Roll{{3, 3}}));
        QCOMPARE(rested[3], (Roll{{6, 1}}));
        app.playToTheEnd();
        QCOMPARE(app.board().board()->spotInfo(0).name, "Casilla 1, H");
        QCOMPARE(app.text("headline"), "¡Ganaste!");
        app.click("playAgain");
        QCOMPARE(app.text("headline"), "Ruedan los dados…");
    }

    void aDrawNamesNoWinnerAndIsTallied() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 2 3 5 4 6 8 7 9");
        QCOMPARE(app.text("headline"), "¡Empate entre Ana y Beto!");
        QCOMPARE(app.text("progress"), "1 empate");
        app.click("undo");
        QCOMPARE(app.text("progress"), "0 empates");
    }

    void threeWinsOfferTheNextLevel() {
        const Sandbox home;
        WindowDriver app(home, scripted({}));
        app.window.play(setupOf(Game::Classic, {"Ana:rojo", "Robi:azul:random"}));
        for (int game = 1; game <= 3; ++game) {
            for (const char* square : {"3", "7"}) {
                letMachinePlay(app.referee());
                app.clickMoves(square);
            }
            QCOMPARE(app.shows("nextLevel"), game == 3);
            app.click(game == 3 ? "nextLevel" : "playAgain");
        }
        QCOMPARE(app.referee().setup().players[1].level, Level::Opportunist);
    }

    void puntitoIsPlayedToItsEnd() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(setupOf(Game::Puntito, {"<b>A&B</b> %1:rojo", "Beto:azul"}, {{3, 2}}));
        app.clickMoves("1,1h 1,1v 1,2h 2,1v");
        QCOMPARE(app.text("notice"), "¡Cuadrado! Beto juega otra vez.");
        VERIFY_CONTAINS(card(app, 1), "Beto: 1 cuadrado");
        app.clickMoves("1,1h");
        QVERIFY(alerts(app, "La línea 1,1h ya estaba trazada"));
        app.clickMoves("2,1h");
        QCOMPARE(app.text("headline"), "Te toca, <b>A&B</b> %1");
        QCOMPARE(app.find<QLabel>("headline").textFormat(), Qt::PlainText);
        QCOMPARE(colourAt(app, app.pointOf("1,1h")), currentTheme().pen(0xff0000).fill);
        QCOMPARE(colourAt(app, app.pointOf("1,1v")), currentTheme().pen(0x0000ff).fill);
        app.clickMoves("2,2h 3,1v");
        QCOMPARE(app.text("notice"), "¡Felicidades, Beto! Ganaste con 2 cuadrados.");
        app.trigger("notation");
        QCOMPARE(app.find<QListView>("moves").model()->rowCount(), 7);
    }

    void everyLineOfEveryExtremeBoardCanBeClicked() {
        const Sandbox home;
        WindowDriver app(home);
        for (const BoardSize size : {BoardSize{2, 2}, {20, 2}, {2, 20}, {20, 20}}) {
            app.window.play(
                setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:oro", "D:gris", "E:verde", "F:negro"}, size));
            app.playToTheEnd();
            for (int ply = 0; ply < app.referee().record().size(); ++ply)
                QCOMPARE(app.referee().record().plies()[ply].move, ply);
        }
    }

    void linesAreDrawnByNearClicksDragsAndPairsOfDots() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        QTest::qWait(1);
        const int cell = (dotAt(app, 2, 1) - dotAt(app, 1, 1)).x();
        app.clickAt(app.pointOf("1,2h") + QPoint(cell / 10, cell / 3));
        app.clickAt(app.pointOf("4,1v") + QPoint(cell / 4, 0));
        app.drag(dotAt(app, 3, 3), dotAt(app, 3, 2) + QPoint(5, 8));
        app.clickAt(dotAt(app, 2, 4));
        app.clickAt(dotAt(app, 1, 4));
        QCOMPARE(app.movesPlayed(), (QStringList{"1,2h", "4,1v", "3,2v", "1,4h"}));

        app.drag(dotAt(app, 4, 3), dotAt(app, 5, 3));
        QVERIFY(alerts(app, "se sale del tablero"));
        app.drag(dotAt(app, 1, 1), dotAt(app, 2, 2));
        QVERIFY(alerts(app, "sin diagonales"));
        app.clickAt(dotAt(app, 1, 3) - QPoint(cell / 2, 0));
        QVERIFY(alerts(app, "se sale del tablero"));
        QCOMPARE(app.referee().record().size(), 4);
    }

    void theLineUnderThePointerIsPreviewed() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        QTest::qWait(1);
        const QPoint point = app.pointOf("2,2h") + QPoint(7, 2);
        const QColor before = colourAt(app, point);
        QTest::mouseMove(app.window.windowHandle(), app.board().viewport()->mapTo(&app.window, point));
        QVERIFY(colourAt(app, point).green() < before.green() - 40);
    }

    void aDoubleClickDrawsOneLineAndRaisesNoAlert() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{3, 3}}));
        app.clickMoves("1,1h 1,1v 1,2h");
        QTest::mouseDClick(app.window.windowHandle(), Qt::LeftButton, {},
                           app.board().viewport()->mapTo(&app.window, app.pointOf("2,1v")));
        QCOMPARE(app.referee().record().size(), 4);
        QCOMPARE(app.text("notice"), "¡Cuadrado! Beto juega otra vez.");
    }

    void clicksDuringTheMachinesTurnDrawNothing() {
        const Sandbox home;
        WindowDriver app(home, Random(1), {50ms, 0ms});
        app.window.play(defaultSetup(Game::Puntito));
        app.clickMoves("1,1h 5,5h");
        QCOMPARE(app.text("headline"), "Turno de la máquina");
        QTest::mousePress(app.board().viewport(), Qt::LeftButton, {}, app.pointOf("6,6h"));
        letMachinePlay(app.referee());
        QTest::mouseRelease(app.board().viewport(), Qt::LeftButton, {}, app.pointOf("6,6h"));
        QCOMPARE(app.referee().record().size(), 2);

        app.clickMoves("8,9h");
        app.trigger("options");
        app.click("preset1", &app.dialog());
        app.dialog().accept();
        QTest::qWait(120);
        QCOMPARE(app.referee().record().size(), 0);
    }

    void allLinesOfTheMachinesLastTurnAreMarked() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(
            matchOf(setupOf(Game::Puntito, {"Ana:rojo", "R:azul:easy"}, {{5, 5}}), "1,1h 2,1h 1,2h 2,2h"));
        app.clickMoves("1,1v");
        letMachinePlay(app.referee());
        QCOMPARE(app.board().board()->state().lastTurn.size(), 3U);
    }

    // The board repaints only the area around a change. That must leave no stale pixels.
    void whatIsOnScreenMatchesAFreshPainting() {
        const Sandbox home;
        WindowDriver app(home);
        app.trigger("animations");
        app.window.play(setupOf(Game::Puntito, {"Ana:rojo", "R:azul:easy"}, {{5, 5}}));
        while (!app.referee().position()->isOver()) {
            app.clickMoves(QString::fromStdString(
                app.referee().position()->notation(app.referee().position()->legalMoves().back())));
            letMachinePlay(app.referee());
            QTest::qWait(5);
            QCOMPARE(onScreen(app, *app.board().viewport()), paintedAfresh(*app.board().viewport()));
        }
    }

    void numbersCutOffByTheEdgeMatchAFreshPainting() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        BoardView& view = app.board();
        QScrollBar& bar = *view.horizontalScrollBar();
        for (int percent = 160; percent < 210; ++percent) {
            view.setZoom(percent / 100.0);
            // The left edge of the view cuts through the row numbers.
            bar.setValue(bar.minimum() + qRound(view.transform().m11() * 30));
            QTest::qWait(5);
            QTRY_COMPARE(pixelsApart(onScreen(app, *view.viewport()), paintedAfresh(*view.viewport())), 0);
        }
    }

    void aLetterThatHangsOutOfALabelGoesWithItsText() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        auto& headline = app.find<FittedLabel>("headline");
        headline.setDotColour(std::nullopt);
        for (const char* text : {"Jj", "Ana", "jJ", ""}) {
            headline.setText(text);
            QTest::qWait(5);
            QCOMPARE(onScreen(app, headline), paintedAfresh(headline));
        }
    }

    void theMoveListShowsEarlierPositionsWithoutLosingLaterOnes() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h 2,2h 3,3h 4,4h");
        app.trigger("notation");
        QTest::qWait(1);
        const auto& list = app.find<QListView>("moves");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                          list.visualRect(list.model()->index(1, 0)).center());
        QCOMPARE(app.text("notice"), "Estás mirando la jugada 2 de 4.");
        app.clickMoves("7,7h");
        app.click("nextMove");
        QCOMPARE(app.board().board()->state().position->legalMoves().size(), 141U);
        app.click("firstMove");
        app.click("replay");
        QTRY_VERIFY(!app.cursor().isLookingBack());
        QCOMPARE(app.movesPlayed(), (QStringList{"1,1h", "2,2h", "3,3h", "4,4h"}));
    }

    void aLargeBoardZoomsAndPans() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{20, 20}}));
        for (int step = 0; step < 5; ++step)
            WindowDriver::press(Qt::Key_Plus, Qt::ControlModifier);
        app.board().centerOn(DotsScene::pointOf({10, 10}));
        const QPoint before = app.pointOf("10,10h");
        QTest::qWait(5);
        // NOLINTNEXTLINE(misc-const-correctness): paint events change it.
        PaintLog painted(*app.board().viewport());
        app.drag(before, before + QPoint(90, 60));
        QTRY_COMPARE(painted.region, QRegion(app.board().viewport()->rect()));
        QCOMPARE(app.pointOf("10,10h"), before + QPoint(90, 60));
        app.clickMoves("10,10h");
        QCOMPARE(app.movesPlayed(), QStringList{"10,10h"});
        WindowDriver::press(Qt::Key_0, Qt::ControlModifier);
        QVERIFY(app.board().viewport()->rect().contains(app.pointOf("19,20h")));
    }

    void aPinchOnATouchpadZoomsAroundThePointer() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{20, 20}}));
        const auto span = [&] { return app.pointOf("19,10h").x() - app.pointOf("1,10h").x(); };
        const auto pinch = [&](qreal growth) {
            const QPointF global = app.board().viewport()->mapToGlobal(app.pointOf("8,12h"));
            const QPointF inWindow = app.window.mapFromGlobal(global);
            QNativeGestureEvent event(Qt::ZoomNativeGesture, QPointingDevice::primaryPointingDevice(), 2,
                                      inWindow, inWindow, global, growth, {});
            QCoreApplication::sendEvent(app.window.windowHandle(), &event);
        };
        const int whole = span();
        pinch(1);
        QVERIFY(std::abs(span() - 2 * whole) <= 2);
        const QPoint held = app.pointOf("8,12h");
        pinch(0.25);
        QVERIFY((app.pointOf("8,12h") - held).manhattanLength() <= 2);
        pinch(-0.9);
        QCOMPARE(span(), whole);
        QVERIFY(app.movesPlayed().isEmpty());
    }

    void aMoveOrItsUndoingRepaintsOnlyItsSurroundings() {
        const Sandbox home;
        WindowDriver app(home);
        app.resume(matchOf(twoPeople(Game::Puntito, {{20, 20}}), "1,1h"));
        app.trigger("showChains");
        QTest::qWait(5);
        PaintLog painted(*app.board().viewport());
        for (const auto& change :
             QList<std::function<void()>>{[&] { app.clickMoves("19,20h"); }, [&] { app.referee().undo(); }}) {
            painted.region = {};
            change();
            QTRY_VERIFY(painted.region.contains(app.pointOf("1,1h")) &&
                        painted.region.contains(app.pointOf("19,20h")));
            QVERIFY(!painted.region.contains(app.pointOf("10,10h")));
        }
    }

    void dashesStayInPlaceWhenPartOfAMarkIsRepainted() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.board().board()->setMarks({.lost = {1, 7}, .mistakenMove = 4});
        QWidget& viewport = *app.board().viewport();
        const QImage whole = viewport.grab().toImage();
        for (const QRect part :
             {QRect(QPoint(), app.pointOf("5")), QRect(app.pointOf("5"), app.pointOf("9"))}) {
            const QImage alone = viewport.grab(part).toImage();
            for (int y = 0; y < part.height(); ++y)
                for (int x = 0; x < part.width(); ++x)
                    QVERIFY(std::abs(qGray(alone.pixel(x, y)) -
                                     qGray(whole.pixel(part.topLeft() + QPoint(x, y)))) < 60);
        }
    }

    void aFingerCanPlay() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        QTest::qWait(1);
        const std::unique_ptr<QPointingDevice> screen(QTest::createTouchDevice());
        const auto stroke = [&](QPoint from, QPoint to) {
            const QPoint origin = app.board().viewport()->mapTo(&app.window, QPoint());
            QWindow* window = app.window.windowHandle();
            QTest::touchEvent(window, screen.get()).press(0, origin + from);
            QTest::touchEvent(window, screen.get()).move(0, origin + to + QPoint(1, 0));
            QTest::touchEvent(window, screen.get()).release(0, origin + to);
        };
        stroke(app.pointOf("1,1h"), app.pointOf("1,1h"));
        stroke(dotAt(app, 3, 3), dotAt(app, 3, 4));
        QCOMPARE(app.movesPlayed(), (QStringList{"1,1h", "3,3v"}));
    }
};

TEST_SUITE(PlayTest)
#include "play_test.moc"
