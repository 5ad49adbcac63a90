#include "play/referee/turn_timer.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QWindow>

using namespace puntigato;
using namespace puntigato::test;

namespace {

void enter(const QString& text) {
    WindowDriver::type(text);
    WindowDriver::press(Qt::Key_Return);
}

/// Presses the key of the top row that has this digit, as X11 reports it on a French keyboard without Shift.
void pressTopRow(int digit, Qt::KeyboardModifiers modifiers = {}) {
    const int place = (digit + 9) % 10;
    const QChar sign = QString("&é\"'(-è_çà").at(place);
    QKeyEvent press(QEvent::KeyPress, sign.toUpper().unicode(), modifiers, 10 + place, 0, 0, QString(sign));
    QApplication::sendEvent(QApplication::focusWindow(), &press);
}

void turnWheel(const QWidget& widget) {
    const QPoint place = widget.mapTo(widget.window(), widget.rect().center());
    QWheelEvent wheel(place, widget.window()->mapToGlobal(place), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                      false);
    QSpontaneKeyEvent::setSpontaneous(&wheel);
    qApp->notify(widget.window()->windowHandle(), &wheel);
}

} // namespace

/// Tests that each key or click either does what the user meant, or does nothing.
class InputTest : public QObject {
    Q_OBJECT

private slots:
    void aDictatedLineIsPlayedWhereverTheFocusIs() {
        for (const char* focus : {"board", "moves", "undo", "typedMove"}) {
            const Sandbox home;
            WindowDriver app(home);
            app.window.play(twoPeople(Game::Puntito));
            app.clickMoves("3,3v 5,5v");
            app.trigger("notation");
            app.find(focus).setFocus(Qt::TabFocusReason);
            enter("tres, cuatro, horizontal");
            app.find(focus).setFocus(Qt::TabFocusReason);
            enter("3 1 v");
            enter("Seven two vertical");
            QCOMPARE(app.movesPlayed().join(' '), "3,3v 5,5v 3,4h 3,1v 7,2v");
        }
    }

    void otherTextPlaysNothingEvenWithTheCursorOnShow() {
        for (const Game game : {Game::Gato, Game::Puntito}) {
            const Sandbox home;
            WindowDriver app(home);
            app.window.play(twoPeople(game));
            for (const char* text : {"hola a todos", "no sé", "¿y si no?", "tres, cuatro"}) {
                WindowDriver::press(Qt::Key_Down);
                enter(text);
                QCOMPARE(app.movesPlayed(), QStringList());
                QCOMPARE(app.find("notice").property("role"), "alert");
            }
        }
    }

    void aSquareIsAWordOrADigitWithOrWithoutEnter() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        for (const char* text : {"cinco", "3", "7", "nada", "4", "six"})
            enter(text);
        QCOMPARE(app.movesPlayed().join(' '), "5 3 7 4 6");
        QVERIFY(!app.shows("typedMove"));
    }

    void aMissingDirectionIsAnsweredAndStrayLettersDoNotLinger() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        enter("7,7");
        enter("h");
        WindowDriver::type("asd");
        app.clickMoves("1,1v");
        enter("2,2h");
        QCOMPARE(app.movesPlayed().join(' '), "7,7h 1,1v 2,2h");
        app.window.play(twoPeople(Game::Gato));
        WindowDriver::type("asd qwe 5");
        QCOMPARE(app.movesPlayed(), QStringList{"5"});
    }

    void aLessonTakesWordsToo() {
        const Sandbox home;
        const WindowDriver app(home);
        app.takeStep("win");
        enter("tres");
        app.waitForText("feedback", "¡Muy bien!");
    }

    void theTopRowGivesDigitsOnAFrenchKeyboard() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        for (const int digit : {1, 5, 9})
            pressTopRow(digit);
        QCOMPARE(app.movesPlayed().join(' '), "1 5 9");

        app.window.play(twoPeople(Game::Puntito, {{20, 20}}));
        pressTopRow(1);
        pressTopRow(0);
        WindowDriver::type(" diecis");
        pressTopRow(2); // Inside a word, this key types é.
        enter("is h");
        QCOMPARE(app.movesPlayed(), QStringList{"10,16h"});
        app.board().zoomBy(2);
        pressTopRow(0, Qt::ControlModifier);
        QCOMPARE(app.board().zoom(), 1.0);

        app.trigger("options");
        auto& width = app.find<QSpinBox>("width", &app.dialog());
        width.setFocus(Qt::TabFocusReason);
        pressTopRow(7);
        QCOMPARE(width.value(), 7);
    }

    void theWheelChangesOnlyWhatHasTheFocus() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("friends", &app.find("puntito"));
        app.dialog();
        for (const auto& [name, property] : {std::pair("who", "currentIndex"), std::pair("width", "value")}) {
            QWidget& control = app.find(name, &app.dialog());
            const QVariant before = control.property(property);
            turnWheel(control);
            QCOMPARE(control.property(property), before);
            control.setFocus();
            turnWheel(control);
            QVERIFY(control.property(property) != before);
        }
    }

    void theFocusLeavesAControlThatWasHiddenUnderAnOpenList() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h");
        app.trigger("analyse");
        QWidget& button = app.find("back");
        button.setFocus();
        auto& list = app.find<QComboBox>("mark");
        list.showPopup();
        button.hide();
        list.hidePopup();
        QVERIFY(app.window.focusWidget()->isVisible());
        QCOMPARE(QApplication::focusWidget(), app.window.focusWidget());
    }

    void theMenuBarDoesNotGiveTheFocusBackToAHiddenControl() {
        const Sandbox home;
        const WindowDriver app(home);
        app.trigger("myGames");
        app.find("games").setFocus();
        QWindow* window = app.window.windowHandle();
        QTest::keyClick(window, Qt::Key_J, Qt::AltModifier);
        QTest::keyClick(window, Qt::Key_Escape);
        QVERIFY(app.window.menuBar()->hasFocus());
        app.find<QTabWidget>("tabs").setCurrentIndex(1);
        QTest::keyClick(window, Qt::Key_Escape);
        QVERIFY(!app.window.menuBar()->hasFocus());
        QVERIFY(QApplication::focusWidget()->isVisible());
    }

    void nothingDoneToAFinishedBoardHidesTheResult() {
        for (const Setup& setup : {twoPeople(Game::Gato), twoPeople(Game::Puntito, {{3, 3}})}) {
            const Sandbox home;
            WindowDriver app(home);
            app.window.play(setup);
            app.playToTheEnd();
            const QString result = app.text("notice");
            app.clickMoves(app.movesPlayed().first());
            app.clickAt({2, 2});
            app.drag(app.pointOf(app.movesPlayed().first()), app.pointOf(app.movesPlayed().last()));
            enter("1 1 h");
            QCOMPARE(app.text("notice"), result);
            QCOMPARE(app.find("notice").property("role"), "news");
        }
    }

    void theTurnClockStopsBehindAMenuOrADialog() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.choose("turnLimitMenu", 4);
        const QTimer& clock = *app.services.games.lastGame()->turnTimer().findChild<QTimer*>();
        QVERIFY(clock.isActive());
        QMenu& menu = *app.window.findChild<QMenu*>("themeMenu");
        menu.popup({});
        QVERIFY(!clock.isActive());
        app.trigger("about");
        menu.close();
        QVERIFY(!clock.isActive());
        app.dialog().reject();
        QVERIFY(clock.isActive());
        app.click("back");
        QVERIFY(!clock.isActive());
    }

    void pastingAnEmptyClipboardChangesNoTextBox() {
        const Sandbox home;
        const WindowDriver app(home);
        for (const auto& [action, name] :
             {std::pair("analyse", "comment"), {"myClass", "list"}, {"paste", "source"}}) {
            QApplication::clipboard()->setMimeData(new QMimeData);
            app.trigger(action);
            auto& box = app.find<QPlainTextEdit>(name);
            box.setPlainText("Ana");
            box.paste();
            QCOMPARE(box.toPlainText(), "Ana");
        }
    }
};

TEST_SUITE(InputTest)
#include "input_test.moc"
