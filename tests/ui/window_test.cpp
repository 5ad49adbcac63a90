#include "play/referee/turn_timer.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/coach/note_card.h"
#include "ui/game/score_card.h"

#include <QAccessible>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// Functions that each bring up one of the coach's screens, starting from any page.
QList<std::function<void(WindowDriver&)>> coachScreens() {
    const auto lesson = [](WindowDriver& app) { app.takeStep("win"); };
    return {[](WindowDriver& app) {
                app.resume(matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen));
                app.trigger("askHint");
                QTRY_VERIFY(!app.board().board()->marks().places.empty());
                app.trigger("askHint");
            },
            [](WindowDriver& app) {
                app.resume(matchOf(twoPeople(Game::Gato), "1 2 3 4 6 8 7 9 5"));
                app.trigger("reviewGame");
                QTRY_VERIFY(!app.shows("progress"));
            },
            [](WindowDriver& app) { app.trigger("path"); }, lesson,
            [=](WindowDriver& app) {
                lesson(app);
                app.clickMoves("9");
                QTRY_VERIFY(app.shows("retry") && app.board().board()->state().position->isOver());
            }};
}

/// Calls `check` on the home page, on a game, on each dialog and with the coach, in each language.
template <typename Check>
void onEveryScreen(Check check) {
    for (const Language language : allLanguages) {
        const Sandbox home;
        WindowDriver app(home);
        app.choose("languageMenu", static_cast<int>(language));
        check(app, app.window);
        app.window.play(defaultSetup(Game::Puntito));
        app.clickMoves("1,1h");
        letMachinePlay(app.referee());
        check(app, app.window);
        app.trigger("myGames");
        check(app, app.window);
        app.trigger("path");
        check(app, app.window);
        app.trigger("choosePerson");
        check(app, app.dialog());
        app.dialog().reject();
        app.window.play(defaultSetup(Game::Puntito));
        for (const char* action : {"options", "printSheets", "rules", "keys", "about"}) {
            app.trigger(action);
            QDialog& dialog = app.dialog();
            check(app, dialog);
            dialog.reject();
        }
        for (const auto& open : coachScreens()) {
            open(app);
            check(app, app.window);
        }
    }
}

/// The names of the controls that Tab stops at.
QString tabbed(qsizetype stops) {
    QStringList names;
    for (; stops > 0; --stops) {
        WindowDriver::press(Qt::Key_Tab);
        names << QApplication::focusWidget()->objectName();
    }
    return names.join(' ');
}

/// The texts whose mnemonic is missing or used twice.
QStringList badMnemonics(const QStringList& texts) {
    QSet<QKeySequence> seen;
    QStringList bad;
    for (const QString& text : texts) {
        const QKeySequence key = QKeySequence::mnemonic(text);
        if (key.isEmpty() || seen.contains(key))
            bad << text;
        seen << key;
    }
    return bad;
}

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void switchingLanguageInMidGameLeavesNoOldText_data() {
        QTest::addColumn<QString>("game");
        for (const char* game : {"classic", "gato", "puntito", "home"})
            QTest::newRow(game) << game;
    }

    // The switched window must read exactly like one that was in English all along.
    void switchingLanguageInMidGameLeavesNoOldText() {
        QFETCH(const QString, game);
        const auto textsWhen = [&](bool switchFirst) {
            const Sandbox home;
            WindowDriver app(home);
            if (switchFirst)
                app.choose("languageMenu", 1);
            app.window.play(defaultSetup(game == "home" ? Game::Puntito : readGame(game)));
            letMachinePlay(app.referee());
            const Move move = app.referee().position()->legalMoves().front();
            app.referee().submit(move);
            letMachinePlay(app.referee());
            app.referee().submit(move);
            if (game == "home")
                app.click("back");
            if (!switchFirst)
                app.choose("languageMenu", 1);
            QTest::qWait(5);
            return textsOf(app.window);
        };
        const QStringList switched = textsWhen(false);
        QCOMPARE(switched, textsWhen(true));
        for (const char* spanish :
             {"máquina", "Jugad", "Humano", "rojo", "casilla", "Línea", "artida", "Deshacer", "nivel"})
            QCOMPARE(switched.filter(spanish), QStringList());
        QVERIFY(switched.contains("&Idioma / Language"));
    }

    void switchingLanguageLeavesNoOldTextOfTheCoach() {
        for (const auto& open : coachScreens()) {
            const auto textsWhen = [&](bool switchFirst) {
                const Sandbox home;
                WindowDriver app(home);
                app.choose("languageMenu", switchFirst ? 1 : 0);
                open(app);
                app.choose("languageMenu", 1);
                return textsOf(app.window);
            };
            QCOMPARE(textsWhen(false), textsWhen(true));
        }
    }

    void languageSizeAndThemeAreRemembered() {
        const Sandbox home;
        {
            WindowDriver app(home);
            app.choose("languageMenu", 1);
            app.choose("themeMenu", 2);
            app.trigger("options");
            app.window.resize(780, 555);
            app.window.close();
        }
        QCOMPARE(Settings(home.store(), home.settingsPath()).language(), Language::English);
        applyTheme(Theme::squaredPaper());
        const WindowDriver app(home);
        QCOMPARE(app.window.size(), QSize(780, 555));
        QCOMPARE(&currentTheme(), &Theme::chalkboard());
        app.trigger("about");
        QCOMPARE(app.dialog().grab().toImage().pixelColor(2, 2), Theme::chalkboard().window);
        QVERIFY(textsOf(app.dialog()).contains("Cerrar"));
    }

    void movesAreTypedWithNothingClickedFirst() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Classic));
        WindowDriver::type("190");
        QCOMPARE(app.movesPlayed(), (QStringList{"5", "1", "9"}));
        VERIFY_CONTAINS(app.text("notice"), "fuera del tablero");

        app.window.play(twoPeople(Game::Puntito));
        for (const char* line : {"3 4 H", "9,1h", "(2, 2) vertical"}) {
            WindowDriver::type(line);
            WindowDriver::press(Qt::Key_Return);
        }
        QCOMPARE(app.movesPlayed(), (QStringList{"3,4h", "2,2v"}));
        WindowDriver::type("1,");
        WindowDriver::press(Qt::Key_Z, Qt::ControlModifier);
        WindowDriver::press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.movesPlayed().size(), 0);
        WindowDriver::press(Qt::Key_Y, Qt::ControlModifier);
        WindowDriver::press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.movesPlayed().size(), 2);
    }

    void arrowsLeadBackToTheBoardAfterARefusedLine() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{2, 2}}));
        WindowDriver::type("9,9h");
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Down, Qt::Key_Space})
            WindowDriver::press(key);
        QCOMPARE(app.movesPlayed(), QStringList{"1,1h"});
        app.playToTheEnd();
        WindowDriver::type("1");
        QVERIFY(!app.shows("typedMove"));
    }

    void arrowsReachEveryMove() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 3}}));
        for (int row = 0; row < 5; ++row) {
            for (int step = 0; step < 4; ++step)
                WindowDriver::press(Qt::Key_Left);
            for (int column = 0; column < 3 + row % 2; ++column) {
                WindowDriver::press(column % 2 == 0 ? Qt::Key_Space : Qt::Key_Return);
                WindowDriver::press(Qt::Key_Right);
            }
            WindowDriver::press(Qt::Key_Down);
        }
        QVERIFY(app.referee().position()->isOver());
        WindowDriver::press(Qt::Key_Tab);
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(app.referee().record().size(), 0);
        QVERIFY(app.board().hasFocus());
    }

    void tabFollowsTheReadingOrder() {
        const Sandbox home;
        const WindowDriver app(home);
        QCOMPARE(tabbed(13),
                 "goOn seePath play friends play friends play friends history network analyse myClass who");
        tabbed(4);
        WindowDriver::press(Qt::Key_Return);
        app.dialog();
        QCOMPARE(tabbed(15),
                 "who rojo colour name who azul colour addSeat preset1 preset2 preset3 width height more ");
        app.dialog().accept();
        app.window.findChild<BoardView*>()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(app.board().window()));
        QCOMPARE(tabbed(4), "hint mute back board");
    }

    void tabReachesTheCoachsControls() {
        const Sandbox home;
        WindowDriver app(home);
        const QStringList orders{
            "undo mute back board", "retry better why next analyse mute back board",
            "goOn leap puzzles boxesPath gridPath first-box round-first-box beginner chains",
            "hint next mute back board", "retry why next mute back board"};
        for (int index = 0; index < orders.size(); ++index) {
            coachScreens()[index](app);
            QCOMPARE(tabbed(orders[index].count(' ') + 1), orders[index]);
        }
    }

    void mnemonicsAndShortcutsDoNotClash() {
        onEveryScreen([](const WindowDriver& app, const QWidget& screen) {
            const QStringList marked = &screen == &app.window ? QStringList() : textsOf(screen).filter("&");
            QCOMPARE(badMnemonics(marked), QStringList());
            QWidgetList menus{app.window.menuBar()};
            for (QMenu* menu : app.window.findChildren<QMenu*>())
                if (menu->objectName() != "languageMenu")
                    menus << menu;
            QList<QKeySequence> shortcuts;
            for (const QWidget* menu : menus) {
                QStringList items;
                for (const QAction* action : menu->actions()) {
                    items << action->text();
                    shortcuts << action->shortcuts();
                }
                items.removeAll(QString());
                QCOMPARE(badMnemonics(items), QStringList());
            }
            QCOMPARE(QSet(shortcuts.begin(), shortcuts.end()).size(), shortcuts.size());
        });
    }

    void everyControlHasAName() {
        onEveryScreen([](const WindowDriver& /*app*/, const QWidget& screen) {
            for (QWidget* widget : screen.findChildren<QWidget*>()) {
                if (!widget->isVisible() || !(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
                    continue;
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                         qPrintable(widget->objectName()));
            }
        });
    }

    void nothingIsSqueezedOrClipped_data() {
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(800, 600), QSize(720, 500), QSize(1366, 700), QSize(3840, 2160)})
            QTest::addRow("%dx%d", size.width(), size.height()) << size;
    }

    void nothingIsSqueezedOrClipped() {
        QFETCH(const QSize, size);
        const Sandbox home;
        WindowDriver app(home);
        const auto check = [&] {
            QTest::qWait(5);
            QCOMPARE(app.window.size(), size);
            for (const QWidget* widget : app.window.centralWidget()->findChildren<QWidget*>()) {
                if (!widget->isVisible() || !(widget->inherits("QPushButton") || widget->inherits("QLabel") ||
                                              widget->inherits("QLineEdit")))
                    continue;
                QVERIFY2(widget->parentWidget()->rect().contains(widget->geometry()),
                         qPrintable(widget->objectName()));
                QVERIFY2(widget->size().expandedTo(widget->minimumSizeHint()) == widget->size(),
                         qPrintable(widget->objectName()));
                if (const auto* note = qobject_cast<const NoteCard*>(widget))
                    QVERIFY2(note->fits(), qPrintable(note->text()));
            }
        };
        app.window.resize(size);
        check();
        QStringList players;
        for (int seat = 0; seat < 6; ++seat)
            players << QString(30, QChar('A' + seat)) + ':' + swatches()[seat].id;
        app.window.play(setupOf(Game::Puntito, players, {{2, 2}}));
        check();
        app.trigger("notation");
        check();
        QVERIFY(app.find("moves").height() >= 3 * app.find("moves").fontMetrics().height());
        app.click("hint");
        app.waitForText("note", "línea segura");
        app.click("hint");
        check();
        app.clickMoves("1,1h 1,1v");
        app.trigger("showChains");
        check();
        app.trigger("warnOfGifts");
        app.window.play(setupOf(Game::Puntito, players, {{3, 3}}));
        app.clickMoves("1,1h 1,1v 2,1v");
        QVERIFY(app.shows("drawAnyway"));
        check();
        app.trigger("warnOfGifts");
        app.playToTheEnd();
        check();
        for (const auto& open : coachScreens()) {
            open(app);
            check();
        }
    }

    void aDoubleClickDoesNotPressWhatTheFirstClickUncovers() {
        const Sandbox home;
        WindowDriver app(home);
        const auto doubleClick = [&](const QString& name) {
            QTest::qWait(5);
            const QWidget& button = app.find(name);
            const QPoint place =
                button.mapTo(&app.window, button.rect().center() + QPoint(button.width() / 3, 0));
            for (int click = 0; click < 2; ++click) { // Soon enough after each other to be a double click.
                QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {}, place);
                QTest::lastMouseTimestamp -= click == 0 ? QTest::mouseDoubleClickInterval : 0;
            }
        };
        app.takeStep("win");
        app.clickMoves("3");
        app.waitForText("next", "Siguiente");
        doubleClick("next");
        VERIFY_CONTAINS(app.text("task"), "Paso 2");
        doubleClick("back");
        QVERIFY(app.shows("puzzles"));

        app.resume(matchOf(twoPeople(Game::Gato), "1 2 3"));
        doubleClick("undo");
        QCOMPARE(app.movesPlayed(), QStringList{"1"});
    }

    void aLongTieTakesMoreLines() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.resize(720, 500);
        app.window.play(setupOf(Game::Gato, {QString(30, 'W') + ":rojo", QString(30, 'M') + ":azul"}));
        QTest::qWait(5);
        const int oneLine = app.find("headline").height();
        WindowDriver::type("123546879");
        QTRY_VERIFY(app.find("headline").height() > oneLine);
        app.click("playAgain");
        QTRY_COMPARE(app.find("headline").height(), oneLine);
    }

    void fullScreenEnlargesTurnAndScores() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        const auto proportion = [&] {
            return 1.0 * app.find("headline").fontInfo().pixelSize() /
                   app.find("undo").fontInfo().pixelSize();
        };
        const double windowed = proportion();
        WindowDriver::press(Qt::Key_F11);
        QVERIFY(app.window.isFullScreen());
        QVERIFY(proportion() > 1.25 * windowed);
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(app.window.isFullScreen() && app.shows("resume"));
        WindowDriver::press(Qt::Key_Escape);
        QVERIFY(!app.window.isFullScreen());
    }

    void theTurnTimerIsOffUntilChosen() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        QCOMPARE(app.text("time"), "");
        app.choose("turnLimitMenu", 4);
        QVERIFY(app.text("time").endsWith(" s"));
    }

    void theAlertOfATimeOutGivesWayToLookingBack() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.referee().playForPerson();
        emit app.services.games.lastGame()->turnTimer().expired(0);
        VERIFY_CONTAINS(app.text("notice"), "Se acabó el tiempo");
        app.trigger("lookBack");
        QVERIFY(!app.text("notice").contains("Se acabó el tiempo"));
    }
};

TEST_SUITE(WindowTest)
#include "window_test.moc"
