#include "storage/formats/match_format.h"
#include "support/drop.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/review/review_page.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace puntigato;
using namespace puntigato::test;

namespace {

void waitForProofs(const WindowDriver& app) {
    app.waitUntil([&] { return !app.board().board()->marks().values.empty() && !app.shows("think"); });
}

void analyseChains(WindowDriver& app) {
    app.resume(matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen));
    app.trigger("analyse");
    waitForProofs(app);
}

QString shownPosition(const WindowDriver& app) {
    return QString::fromStdString(app.board().board()->state().position->text(0));
}

QPoint pointAt(const WindowDriver& app, double x, double y) {
    return app.board().mapFromScene(QPointF(x, y) * BoardScene::cell);
}

void pick(QComboBox& box, int index) {
    box.setCurrentIndex(index);
    emit box.activated(index);
}

void confirm(const WindowDriver& app) {
    QTest::keyClick(&app.dialog(), Qt::Key_Return);
    app.waitUntil([&] { return QApplication::activeModalWidget() == nullptr; });
    app.window.windowHandle()->requestActivate();
    app.waitUntil([&] { return app.window.isActiveWindow(); });
}

} // namespace

class AnalysisPageTest : public QObject {
    Q_OBJECT

private slots:
    void typingGoesBackToTheBoardAfterAClickElsewhere() {
        const Sandbox home;
        WindowDriver app(home);
        const auto clickThroughWindow = [&](const QWidget& widget) {
            QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {},
                              widget.mapTo(&app.window, widget.rect().center()));
        };
        analyseChains(app);
        auto& comment = app.find<QPlainTextEdit>("comment");
        clickThroughWindow(comment);
        QVERIFY(comment.hasFocus());
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(app.board().hasFocus() && app.shows("comment"));
        clickThroughWindow(comment);
        clickThroughWindow(app.find<QWidget>("previousMove"));
        QVERIFY(app.board().hasFocus());

        app.click("editPosition");
        app.find<QSpinBox>("width").setFocus();
        clickThroughWindow(app.find<QWidget>("clear"));
        const QString empty = shownPosition(app);
        WindowDriver::type("1,3h");
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(app.find<QSpinBox>("width").value(), 6);
        QVERIFY(shownPosition(app) != empty);
    }

    void everyFreeLineCarriesItsValueUntilTheyAreHidden() {
        const Sandbox home;
        WindowDriver app(home);
        analyseChains(app);
        const auto& values = app.board().board()->marks().values;
        QCOMPARE(values.size(), 11U);
        QVERIFY(values.front().label == "+6" && values.front().category == MoveValue::Category::Best &&
                values.back().category == MoveValue::Category::Proved);
        VERIFY_CONTAINS(app.text("notice"), "la victoria es de Ana, por 6 cuadrados");
        VERIFY_CONTAINS(app.text("reason"), "Por qué 2,1 vertical");
        const QAccessibleInterface* line =
            QAccessible::queryAccessibleInterface(&app.board())->child(values.front().move);
        QCOMPARE(line->text(QAccessible::Name), "Línea 2,1 vertical, libre");
        QCOMPARE(line->text(QAccessible::Description), "comprobado: una victoria por 8 a 2");
        QVERIFY(app.referee().match().help.contains(Help::Hint));

        app.click("hideValues");
        QVERIFY(values.empty() && !app.shows("reason") && !app.shows("ranked") &&
                line->text(QAccessible::Description).isEmpty());
        QVERIFY(!app.text("notice").contains("victoria"));
    }

    void theReaderIsToldWhoseReasonItIsAndHasTheInitialOfTheLanguage() {
        const Sandbox home;
        WindowDriver app(home);
        Setup setup = defaultSetup(Game::Puntito);
        setup.board = {3, 3};
        app.resume(matchOf(setup, "1,1h 1,1v 2,1v 3,2v 1,2h 1,3h"));
        app.trigger("analyse");
        waitForProofs(app);
        VERIFY_CONTAINS(app.text("reason"), "Ponte en el lugar de la máquina.");
        const auto ownBox = [&] {
            const QPoint centre = app.board().mapFromScene(app.board().board()->centreOfSquareOrBox(0));
            return app.board().viewport()->grab(QRect(centre - QPoint(10, 10), QSize(20, 20))).toImage();
        };
        app.window.findChild<QAction*>("showValues")->trigger();
        const QImage spanish = ownBox();
        app.choose("languageMenu", 1);
        QVERIFY(ownBox() != spanish);
    }

    void aVariationIsMadeByKeyboardAndIsThereTheNextDay() {
        const Sandbox home;
        QString path;
        {
            WindowDriver app(home);
            analyseChains(app);
            app.find<QListView>("ranked").setFocus();
            WindowDriver::press(Qt::Key_Return);
            app.find("comment").setFocus();
            WindowDriver::type("<b>Bien</b>");
            pick(app.find<QComboBox>("mark"), 1);
            app.click("highlight");
            app.board().setFocus();
            for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Space, Qt::Key_Escape})
                WindowDriver::press(key);
            QTest::mouseClick(app.board().viewport(), Qt::RightButton, {}, app.pointOf("5,1v"));
            QCOMPARE(app.board().board()->marks().highlighted.size(), 2U);
            app.click("back");
            QVERIFY(app.shows("undo") && app.referee().record().size() == 16);
            path = app.savedPath();
        }
        WindowDriver app(home);
        QVERIFY(app.window.open(path));
        WindowDriver::press(Qt::Key_F5);
        WindowDriver::press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(app.find<QPlainTextEdit>("comment").toPlainText(), "<b>Bien</b>");
        QCOMPARE(app.find<QListView>("moves").model()->index(17, 0).data(Qt::AccessibleTextRole),
                 "Empieza una variante de nivel 1. 17. Ana: 2,1 vertical. Buena. <b>Bien</b>");
        app.find("moves").setFocus();
        WindowDriver::press(Qt::Key_Up);
        QCOMPARE(app.cursor().ply(), 16);
        WindowDriver::press(Qt::Key_Down);
        QCOMPARE(app.board().board()->spotInfo(app.board().board()->marks().highlighted.back()).name,
                 "Cuadrado 1,1, Ana");
    }

    void theWayBackLeadsToTheGameAsItWasPlayed() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        WindowDriver::type("14253");
        const QString path = app.savedPath();
        app.click("review");
        app.click("analyse");
        app.click("removeLine");
        app.waitForText("notice", "copia");
        app.click("back");
        QVERIFY(qobject_cast<ReviewPage*>(&app.find<Page>()));
        app.click("back");
        QVERIFY(app.shows("playAgain") && app.savedPath() == path && app.referee().record().size() == 5);
    }

    void aPuzzleOpensOnTheBoardAndLeavesNoFile() {
        const Sandbox home;
        WindowDriver app(home);
        app.openUnit(puzzleSets()[2]);
        const QString asked = shownPosition(app);
        app.trigger("analyse");
        QVERIFY(app.shows("comment") && shownPosition(app) == asked);
        app.cursor().referee().submit(app.cursor().position()->legalMoves().front());
        app.click("back");
        app.services.saved.waitForDisk();
        QVERIFY(app.shows("task") && home.folder().savedGamePaths().isEmpty());
    }

    void aPositionIsDrawnAndPlayedAgainstACat() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("analyse");
        app.click("editPosition");
        app.find<QSpinBox>("width").setValue(4);
        app.find<QSpinBox>("height").setValue(3);
        app.drag(pointAt(app, 1, 1), pointAt(app, 4, 1));
        app.clickAt(pointAt(app, 1.5, 2.5));
        app.clickAt(pointAt(app, 2.5, 1));
        pick(app.find<QComboBox>("mover"), 1);
        QCOMPARE(shownPosition(app), "4x3 1.1/1../1.. ..../11.. .../1.. 2");
        app.click("mirror");
        app.click("branch");
        confirm(app);
        QCOMPARE(shownPosition(app), "4x3 1.1/..1/..1 ..../..11 .../..1 2");
        QVERIFY(app.referee().match().isGame() && app.referee().awaitsPerson() &&
                app.referee().setup().players[0].isMachine());
    }

    void aDrawingIsKeptHoweverTheEditorIsLeftAndCanBeUndone() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.open(fixture("v2/exercise.puntigato"));
        app.trigger("analyse");
        const QString asked = shownPosition(app);
        app.click("editPosition");
        app.click("back");
        QVERIFY(app.savedPath().isEmpty() && !app.shows("positions"));

        app.click("editPosition");
        app.clickMoves("1,2v");
        const QString drawn = shownPosition(app);
        app.services.saved.waitForDisk();
        const Match kept = readMatch(app.savedPath());
        QVERIFY(kept.purpose == MatchPurpose::Exercise &&
                kept.extraPositions.at(0).topic.title == "Dos cadenas" &&
                kept.extraPositions.at(0).position().legalMoves().size() == 7);
        WindowDriver::press(Qt::Key_Escape);
        QCOMPARE(shownPosition(app), drawn);
        pick(app.find<QComboBox>("positions"), 0);
        QCOMPARE(shownPosition(app), asked);
        app.trigger("undoMove");
        QVERIFY(!app.shows("positions") && shownPosition(app) == asked);
        app.trigger("redoMove");
        app.services.saved.waitForDisk();
        QVERIFY(app.shows("positions") && home.folder().savedGamePaths().size() == 1);
    }

    void theEditorDrawsTypedLinesAndSavesNoEmptyBoard() {
        const Sandbox home;
        WindowDriver app(home);
        app.click("analyse");
        app.click("editPosition");
        app.find<QSpinBox>("width").setValue(3);
        app.services.saved.waitForDisk();
        QVERIFY(home.folder().savedGamePaths().isEmpty());

        const QString empty = shownPosition(app);
        const auto enter = [&](const QString& move) {
            app.board().setFocus();
            WindowDriver::type(move);
            WindowDriver::press(Qt::Key_Return);
        };
        enter("2,3 h");
        const Position& drawn = *app.board().board()->state().position;
        QVERIFY(drawn.refusal(std::get<Move>(drawn.parseMove("2,3h"))));
        QCOMPARE(drawn.legalMoves().size(), 26U);
        enter("2,3 h");
        QCOMPARE(shownPosition(app), empty);
        enter("7,1 h");
        QCOMPARE(shownPosition(app), empty);
        QCOMPARE(app.find("notice").property("role"), "alert");
    }

    void anImpossibleDrawingWaitsInTheEditor() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("analyse");
        app.click("editPosition");
        pick(app.find<QComboBox>("game"), 0);
        app.board().setFocus();
        WindowDriver::type("13");
        const QString impossible = shownPosition(app);
        app.click("back");
        QVERIFY(shownPosition(app) != impossible);
        app.click("editPosition");
        QCOMPARE(shownPosition(app), impossible);
    }

    void savingAsTakesOnlyTheExtraPositionThatIsOnShow() {
        const Sandbox home;
        WindowDriver app(home);
        analyseChains(app);
        app.click("editPosition");
        app.click("clear");
        app.click("analyse");
        app.trigger("saveAs");
        app.answerFileDialog(home.path("drawn"));
        const Match drawn = readMatch(home.path("drawn.puntigato"));
        QVERIFY(drawn.purpose == MatchPurpose::Analysis && drawn.record.size() == 0 &&
                drawn.extraPositions.empty());
        pick(app.find<QComboBox>("positions"), 0);
        app.trigger("saveAs");
        app.answerFileDialog(home.path("whole"));
        const Match whole = readMatch(home.path("whole.puntigato"));
        QVERIFY(whole.isGame() && whole.record.size() == 16 && whole.extraPositions.size() == 1);
    }

    void anImpossiblePositionIsExplainedWhereItIs() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("analyse");
        app.click("editPosition");
        pick(app.find<QComboBox>("game"), 0);
        app.board().setFocus();
        WindowDriver::type("13");
        VERIFY_CONTAINS(app.text("flaw"), "La X tiene demasiadas marcas");
        QVERIFY(app.board().board()->marks().lost == coach::Places({0, 2}) &&
                !app.find("analyse").isEnabled() && !app.find("branch").isEnabled());
        app.click("undo");
        app.click("analyse");
        waitForProofs(app);
        QCOMPARE(app.board().board()->marks().values.at(3).label, "empata");
    }

    void aNotationReplacesNothingUntilItIsAccepted() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        dropOn(*app.window.windowHandle(), fixture("notations/dot-to-dot-4x4.txt"));
        VERIFY_CONTAINS(app.text("understood"), "Una lista de 7 jugadas de Puntito. 4 × 4 puntos");
        app.find<QSpinBox>("width").setFocus();
        app.find<QSpinBox>("width").setValue(3);
        VERIFY_CONTAINS(app.text("understood"), "Línea 3, jugada 3");
        app.find<QSpinBox>("width").setValue(5);
        QCOMPARE(app.referee().setup().game, Game::Gato);
        confirm(app);
        QCOMPARE(app.text("headline"), "Final del sábado");
        QVERIFY(app.cursor().referee().setup().board == BoardSize(5, 4) && !app.savedPath().isEmpty());

        QApplication::clipboard()->setText(contentsOf(fixture("notations/diagram-narrow.txt")));
        WindowDriver::press(Qt::Key_V, Qt::ControlModifier);
        pick(app.find<QComboBox>("mover"), 1);
        confirm(app);
        QCOMPARE(app.cursor().position()->turn(), 1);
    }

    void aPastedGameCanBeReviewedAndIsNobodysMistake() {
        const Sandbox home;
        WindowDriver app(home);
        QApplication::clipboard()->setText(QString::fromStdString("6x3 " + twoChainsOneOpen + greedyEnding));
        app.trigger("paste");
        confirm(app);
        app.trigger("reviewGame");
        app.waitUntil([&] { return app.shows("next"); });
        QVERIFY(!QFile::exists(home.folder().progressPath()));
        app.click("back");
        QCOMPARE(app.text("headline"), "Análisis");
    }

    void anImpossiblePositionIsPastedIntoTheEditorToBePutRight() {
        const Sandbox home;
        WindowDriver app(home);
        const auto paste = [&](const QString& text) {
            QApplication::clipboard()->setText(text);
            app.trigger("paste");
            confirm(app);
            return std::get<EditorRoute>(app.window.router().route()).analysis;
        };
        const AnalysisPtr analysis = paste("X X X\n. . .\n. . .");
        QCOMPARE(analysis->editor().position()->text(0), "3x3 111/.../... 2");
        VERIFY_CONTAINS(app.text("flaw"), "demasiadas marcas");
        QCOMPARE(paste("3x3 11./.../... 2"), analysis);
        analysis->editor().erase(1);
        app.click("back");
        QCOMPARE(analysis->match().position().text(0), "3x3 1../.../... 2");
    }

    void whatIsSharedIsWhatIsOnShow() {
        const Sandbox home;
        WindowDriver app(home);
        analyseChains(app);
        app.trigger("lookAtFirst");
        app.trigger("lookOn");
        app.trigger("copyDotToDot");
        QCOMPARE(QApplication::clipboard()->text(), "puntito 6x3\n1. a3-b3\n");
        app.trigger("lookAtLast");
        waitForProofs(app);
        const auto exported = [&](const char* action, const QString& name) {
            app.trigger(action);
            app.answerFileDialog(home.path(name));
            app.waitUntil([&] { return QFile::exists(home.path(name)); });
            return contentsOf(home.path(name));
        };
        const QByteArray withValues = exported("exportImage", "a.png");
        const QByteArray pdf = exported("exportPdf", "a.pdf");
        app.trigger("showValues");
        const QByteArray bare = exported("exportImage", "b.png");
        app.trigger("showChains");
        QVERIFY(withValues != bare && bare != exported("exportImage", "c.png"));
        app.trigger("showChains");
        QVERIFY(pdf.startsWith("%PDF") && !pdf.contains("/Subtype /Image") &&
                pdf.size() > exported("exportPdf", "b.pdf").size());
    }

    void anExerciseIsProvedSavedAndSolved() {
        const Sandbox home;
        WindowDriver app(home);
        analyseChains(app);
        app.clickMoves("2,1v 3,1v 4,1v");
        waitForProofs(app);
        QTest::mouseClick(app.board().viewport(), Qt::RightButton, {}, app.pointOf("1,2v"));
        app.click("topic");
        QVERIFY(!app.find("makeExercise").isEnabled());
        app.find<QLineEdit>("question", &app.dialog()).setText("¿Cómo gana Ana?");
        VERIFY_CONTAINS(app.text("answer"), "1 de las 8 jugadas es correcta");
        app.click("makeExercise");
        app.waitForText("notice", "Mis partidas");
        app.services.saved.waitForDisk();
        const QString file = home.write("reto.puntigato", contentsOf(app.savedPath()));
        QVERIFY(app.window.open(file));
        VERIFY_CONTAINS(app.text("task"), "¿Cómo gana Ana?");
        QCOMPARE(app.board().board()->marks().highlighted.size(), 1U);
        app.clickMoves("5,1v");
        app.waitUntil([&] { return app.shows("retry"); });
        app.click("retry");
        app.clickMoves("6,1v");
        app.waitForText("feedback", "¡Muy bien!");

        app.trigger("analyse");
        app.click("topic");
        app.find<QLineEdit>("question", &app.dialog()).setText("¿Y ahora?");
        confirm(app);
        app.click("back");
        VERIFY_CONTAINS(app.text("task"), "¿Y ahora?");
    }

    void beyondTheSolverTheAuthorsAnswerDecides() {
        const Sandbox home;
        WindowDriver app(home);
        Match exercise(twoPeople(Game::Puntito), 0);
        exercise.purpose = MatchPurpose::Exercise;
        exercise.topic.question = "¿Por dónde empiezas?";
        exercise.answer = {{0}};
        app.window.open(home.write("exercise.puntigato", encodeMatch(exercise)));
        QVERIFY(!app.find("hint").isEnabled());
        app.clickMoves("2,2h");
        app.waitForText("feedback", "No es la jugada que pide");
        app.click("retry");
        app.clickMoves("1,1h");
        app.waitForText("feedback", "¡Muy bien!");
    }

    void aStartAndAClockAreChosenWithThePlayers() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("friends", &app.find("puntito"));
        app.click("preset1");
        app.click("more");
        app.find<QComboBox>("kind").setCurrentIndex(static_cast<int>(Start::Kind::Swedish));
        app.find<QSpinBox>("handicap").setValue(9);
        VERIFY_CONTAINS(app.text("boardSummary"), "no cabe");
        app.find<QSpinBox>("handicap").setValue(1);
        app.find<QComboBox>("clock").setCurrentIndex(2);
        confirm(app);
        QCOMPARE(shownPosition(app), "4x4 000/1../.0./000 01.0/0..0/0..0 1../.../... 1");
        QVERIFY(textsOf(app.window).contains("Reloj: 3:00"));
    }

    void twoMachinesArePaused() {
        const Sandbox home;
        WindowDriver app(home, Random(1), {std::chrono::milliseconds(5)});
        app.window.play(setupOf(Game::Puntito, {"A:rojo:easy", "B:azul:easy"}, {{20, 20}}));
        app.click("pause");
        const int ply = app.referee().record().ply();
        QTest::qWait(60);
        QVERIFY(app.referee().record().ply() == ply && app.text("pause") == "Seguir");
        app.click("pause");
        QTRY_VERIFY(app.referee().record().ply() > ply);
    }
};

TEST_SUITE(AnalysisPageTest)
#include "analysis_test.moc"
