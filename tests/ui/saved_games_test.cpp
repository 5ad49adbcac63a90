#include "storage/formats/match_format.h"
#include "support/drop.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

void drop(WindowDriver& app, const QString& path) {
    QCOMPARE(dropOn(*app.window.windowHandle(), path), Qt::CopyAction);
}

} // namespace

class SavedGamesTest : public QObject {
    Q_OBJECT

private slots:
    void homeOffersTheUnfinishedGame() {
        const Sandbox home;
        {
            WindowDriver app(home);
            QVERIFY(!app.shows("resume"));
            app.window.play(twoPeople(Game::Puntito));
            app.clickMoves("1,1h 2,2v");
            app.click("back");
            QTRY_VERIFY(app.shows("resume"));
            app.click("resume");
            app.clickMoves("3,3h");
            app.window.play(defaultSetup(Game::Classic));
        }
        const WindowDriver app(home);
        QTRY_VERIFY(app.shows("resume"));
        QCOMPARE(app.find("resume").accessibleDescription(),
                 "Puntito · Ana contra Beto · Sin terminar · 3 jugadas");
        app.click("resume");
        app.click("undo");
        QCOMPARE(app.movesPlayed(), (QStringList{"1,1h", "2,2v"}));
    }

    void myGamesDeletesRestoresCountsAndReplays() {
        const Sandbox home;
        WindowDriver app(home, Random(1), {40ms, 0ms});
        app.window.play(twoPeople(Game::Classic));
        app.clickMoves("1 2 3 8");
        app.trigger("myGames");
        QTRY_COMPARE(app.text("status"), "1 partida");
        app.click("remove");
        QVERIFY(home.games().isEmpty());
        app.click("restore");
        QCOMPARE(home.games().size(), 1);

        app.find<QTabWidget>("tabs").setCurrentIndex(1);
        const QTreeWidgetItem* ana = app.find<QTreeWidget>("standings").topLevelItem(0);
        QCOMPARE((QStringList{ana->text(0), ana->text(3), ana->text(5)}), (QStringList{"Ana", "1", "0"}));
        app.find<QTabWidget>("tabs").setCurrentIndex(0);
        QTest::mouseClick(&app.find("replay"), Qt::LeftButton);
        QCOMPARE(app.cursor().ply(), 1);
        QTRY_COMPARE(app.text("headline"), "¡Ganó Ana!");
        QCOMPARE(home.games().size(), 1);
    }

    void aDoubleClickOrAHeldKeyActsOnce() {
        const Sandbox home;
        WindowDriver app(home);
        const auto hold = [](QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers) {
            for (const bool repeat : {false, true, true, true})
                qt_sendShortcutOverrideEvent(window.windowHandle(), 0, key, modifiers, {}, repeat);
        };
        app.window.play(twoPeople(Game::Classic));
        const QSignalSpy games(&app.referee(), &Referee::gameStarted);
        for (int presses = 0; presses < 5; ++presses) {
            app.clickMoves("1");
            hold(app.window, Qt::Key_N, Qt::ControlModifier);
        }
        QCOMPARE(games.size(), 5);
        app.trigger("myGames");
        QTRY_COMPARE(app.text("status"), "5 partidas");
        const QWidget& remove = app.find("remove");
        QTest::mouseDClick(app.window.windowHandle(), Qt::LeftButton, {},
                           remove.mapTo(&app.window, remove.rect().center()));
        QCOMPARE(home.games().size(), 4);
        for (const bool repeat : {false, true, true, true}) {
            QKeyEvent key(QEvent::KeyPress, Qt::Key_Delete, {}, {}, repeat);
            QApplication::sendEvent(app.window.focusWidget(), &key);
        }
        QCOMPARE(home.games().size(), 3);
    }

    void myGamesLeadsBackToThePageThatItWasOpenedFrom() {
        const Sandbox home;
        const WindowDriver app(home);
        app.trigger("path");
        app.trigger("myGames");
        app.click("back");
        QVERIFY(app.shows("puzzles"));
    }

    void aSuffixIsAddedAndNothingIsReplacedUnasked_data() {
        QTest::addColumn<QString>("action");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("suffix");
        QTest::newRow("game") << "saveAs" << "final" << ".puntigato";
        QTest::newRow("name with a dot") << "saveAs" << "Ana vs. Beto" << ".puntigato";
        QTest::newRow("picture") << "exportImage" << "final" << ".png";
    }

    void aSuffixIsAddedAndNothingIsReplacedUnasked() {
        QFETCH(const QString, action);
        QFETCH(const QString, name);
        QFETCH(const QString, suffix);
        const Sandbox home;
        const QString path = home.write(name + suffix, "precious");
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.trigger(action);
        app.answerFileDialog(home.path(name));
        app.answer("Elegir otro nombre");
        app.answerFileDialog(home.path(name));
        QCOMPARE(contentsOf(path), "precious");
        app.answer("Reemplazar");
        QVERIFY(contentsOf(path).size() > 100);
    }

    void saveAsOpenAndExportUseTheirDialogs() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{5, 3}}));
        app.clickMoves("1,1h");
        app.trigger("saveAs");
        app.answerFileDialog(home.path("mi día"));
        app.trigger("exportImage");
        app.answerFileDialog(home.path("tablero"));
        const QImage image(home.path("tablero.png"));
        QVERIFY(image.width() > image.height());
        QCOMPARE(image.pixelColor(image.width() * 22 / 100, image.width() * 12 / 100),
                 currentTheme().pen(0xff0000).fill);

        app.trigger("newGame");
        app.trigger("openFile");
        app.answerFileDialog(home.path("mi día.puntigato"));
        QCOMPARE(app.movesPlayed(), QStringList{"1,1h"});
    }

    void aDroppedFileOpensAndABadOneChangesNothing() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        drop(app, home.write("a.puntigato", encodeMatch(matchOf(twoPeople(Game::Gato), "1 2"))));
        QCOMPARE(app.movesPlayed(), (QStringList{"1", "2"}));
        drop(app, home.write("<b>.puntigato",
                             encodeMatch(matchOf(twoPeople(Game::Gato), "3")).replace(R"("3")", "3, 3")));
        const auto& box = dynamic_cast<QMessageBox&>(app.dialog());
        QCOMPARE(box.text(), "No se pudo abrir «<b>.puntigato».\n\njugada 2: la casilla 3 ya está ocupada.");
        QCOMPARE(box.textFormat(), Qt::PlainText);
        QCOMPARE(app.movesPlayed(), (QStringList{"1", "2"}));
    }

    void aFailingDiskIsNoticedWhilePlayGoesOn() {
        const Sandbox home;
        const QString obstacle = home.write("data", "a file where the folder should be");
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h 2,2h");
        QTRY_VERIFY(app.shows("savingNotice"));
        VERIFY_CONTAINS(app.text("savingNotice"), "No se puede escribir en la carpeta");
        QVERIFY(QFile::remove(obstacle));
        app.clickMoves("3,3h");
        QTRY_VERIFY(!app.shows("savingNotice"));
        QCOMPARE(readMatch(app.savedPath()).record.size(), 3);
    }

    void closingOnUnsavedMovesAsksFirst() {
        const Sandbox home;
        home.write("data", "a file where the folder should be");
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h");
        QVERIFY(!app.window.close());
        app.answer("Cancelar");
        QVERIFY(app.window.isVisible() && app.referee().awaitsPerson());
        app.services.saved.writeCopy(home.path("copia.puntigato"), app.services.games.lastGame()->copy());
        QVERIFY(app.services.saved.unsavedWithoutCopy().isEmpty());

        app.clickMoves("2,2h");
        QVERIFY(!app.window.close());
        app.answer("Salir sin guardar");
        QTRY_VERIFY(!app.window.isVisible());
    }

    void whatIsRescuedIsTheGameThatWasPlayed() {
        const Sandbox home;
        home.write("data", "a file where the folder should be");
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h 2,2h");
        app.trigger("newGame");
        QVERIFY(!app.window.close());
        VERIFY_CONTAINS(dynamic_cast<QMessageBox&>(app.dialog()).text(),
                        "Ana contra Beto · Sin terminar · 2 jugadas");
        app.answer("Guardar en otro sitio…");
        app.answerFileDialog(home.path("rescatada"));
        QCOMPARE(readMatch(home.path("rescatada.puntigato")).record.size(), 2);
        QVERIFY(!app.window.isVisible());
    }

    void aGameThatWasDeletedComesBackFromTheBinInALaterRun() {
        const Sandbox home;
        const QString path = home.writeGame("a", encodeMatch(matchOf(twoPeople(Game::Gato), "1")));
        for (const bool deletes : {true, false}) {
            const WindowDriver app(home);
            app.trigger("myGames");
            app.waitForText("status", deletes ? "1 partida" : "Todavía no hay");
            app.click(deletes ? "remove" : "bin");
            if (!deletes) {
                app.dialog();
                WindowDriver::press(Qt::Key_Return);
                VERIFY_CONTAINS(app.text("status", &app.dialog()), "Recuperaste: Gato · Ana contra Beto");
                WindowDriver::press(Qt::Key_Escape);
                app.waitForText("status", "1 partida");
            }
            QCOMPARE(QFile::exists(path), !deletes);
        }
    }
};

TEST_SUITE(SavedGamesTest)
#include "saved_games_test.moc"
