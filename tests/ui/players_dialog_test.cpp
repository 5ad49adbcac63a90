#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/players/seat_row.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QList<SeatRow*> rowsOf(const QDialog& dialog) {
    QCoreApplication::processEvents();
    auto rows = dialog.findChildren<SeatRow*>();
    rows.removeIf([](const SeatRow* row) { return row->isHidden(); });
    std::ranges::sort(rows, {}, &QWidget::y);
    return rows;
}

QPushButton* playButton(const QDialog& dialog) {
    return dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok);
}

QDialog& openOptions(const WindowDriver& app, const char* game) {
    app.click("friends", &app.find(game));
    return app.dialog();
}

void retype(const WindowDriver& app, const SeatRow* row, const QString& field, const QString& text) {
    auto& edit = app.find<QLineEdit>(field, row);
    edit.setFocus();
    edit.selectAll();
    WindowDriver::press(Qt::Key_Delete);
    WindowDriver::type(text);
    if (QWidget* completions = QApplication::activePopupWidget())
        completions->hide();
    QCoreApplication::processEvents();
}

} // namespace

class PlayersDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aChosenSetupIsRemembered() {
        const Sandbox home;
        Setup expected = setupWithUnnamedPeople({Game::Puntito, {6, 7}, 2, 0});
        expected.players[0].name = Name("Begoña");
        {
            const WindowDriver app(home);
            const QDialog& dialog = openOptions(app, "puntito");
            WindowDriver::type("Begoña");
            app.click("preset2");
            app.find<QSpinBox>("height").stepUp();
            QCOMPARE(app.text("boardSummary"), "6 × 7 puntos · 30 cuadrados");
            QTest::mouseClick(playButton(dialog), Qt::LeftButton);
            QCOMPARE(app.referee().setup(), expected);
        }
        const WindowDriver app(home);
        openOptions(app, "puntito").accept();
        QCOMPARE(app.referee().setup(), expected);
    }

    void typingAfterAClickReplacesADefaultNameButNoOther() {
        const Sandbox home;
        const WindowDriver app(home);
        auto& name = app.find<QLineEdit>("name", rowsOf(openOptions(app, "puntito")).last());
        for (const char* typed : {"Hugo", " Paz"}) {
            name.setFocus();
            QTest::mouseClick(&name, Qt::LeftButton, {}, name.rect().center() + QPoint(name.width() / 3, 0));
            WindowDriver::type(typed);
        }
        QCOMPARE(name.text(), "Hugo Paz");
    }

    void aMisspelledColourIsExplainedAndMendedInOneClick() {
        const Sandbox home;
        const WindowDriver app(home);
        const QDialog& dialog = openOptions(app, "puntito");
        const SeatRow* row = rowsOf(dialog)[0];
        retype(app, row, "colour", "rojjo");
        QCOMPARE(app.text("colourFault", row), "No conozco el color «rojjo».");
        QCOMPARE(app.text("suggestion1", row), "¿rojo?");
        WindowDriver::press(Qt::Key_Return);
        QVERIFY(dialog.isVisible() && !playButton(dialog)->isEnabled());
        QCOMPARE(app.text("colour", row), "rojjo");
        app.click("suggestion1", row);
        QCOMPARE(app.text("colour", row), "rojo");
        QVERIFY(playButton(dialog)->isEnabled() && !app.shows("colourFault"));
    }

    void aSizeOutOfRangeIsKeptAndExplained() {
        const Sandbox home;
        const WindowDriver app(home);
        const QDialog& dialog = openOptions(app, "puntito");
        auto& width = app.find<QSpinBox>("width");
        width.setFocus(Qt::TabFocusReason);
        WindowDriver::type("25");
        QCOMPARE(width.text(), "25");
        QCOMPARE(app.text("boardSummary"), "Cada lado lleva de 2 a 20 puntos.");
        QVERIFY(!playButton(dialog)->isEnabled());
        WindowDriver::press(Qt::Key_Down);
        WindowDriver::press(Qt::Key_Up);
        QCOMPARE(width.value(), 20);
        QVERIFY(playButton(dialog)->isEnabled());
    }

    void aColourIsCompleted() {
        const Sandbox home;
        const WindowDriver app(home);
        const SeatRow* row = rowsOf(openOptions(app, "gato"))[0];
        retype(app, row, "colour", "");
        WindowDriver::type("purpu");
        const auto* list = qobject_cast<QAbstractItemView*>(QApplication::activePopupWidget());
        QVERIFY(list);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(0, 0)).center());
        QCOMPARE(app.text("colour", row), "púrpura");
    }

    void clashesAreShownBesideTheFieldBeingTyped() {
        const Sandbox home;
        const WindowDriver app(home);
        const QDialog& dialog = openOptions(app, "puntito");
        app.find<QComboBox>("who", rowsOf(dialog)[1]).setCurrentText("Bigotes, nivel 5");
        const SeatRow* first = rowsOf(dialog)[0];
        retype(app, first, "name", "Bigotes");
        QCOMPARE(app.text("name", rowsOf(dialog)[1]), "La máquina"); // The cat gives up its name.
        retype(app, rowsOf(dialog)[1], "name", "Robi");
        retype(app, first, "name", "ROBI");
        VERIFY_CONTAINS(app.text("nameFault", first), "ya se llama");
        retype(app, first, "name", QString(31, 'a'));
        VERIFY_CONTAINS(app.text("nameFault", first), "30 caracteres");
        QCOMPARE(app.text("name", first).size(), 31);
        retype(app, first, "name", "Ana");
        app.find<QComboBox>("who", rowsOf(dialog)[1]).setCurrentIndex(0);
        retype(app, first, "colour", "blue");
        QCOMPARE(app.text("colourFault", first), "Ese color ya es de Robi.");
        QVERIFY(!playButton(dialog)->isEnabled());
        retype(app, first, "colour", "blue2");
        VERIFY_CONTAINS(app.text("colourFault", first), "se parece mucho");
        QVERIFY(playButton(dialog)->isEnabled());
    }

    void pickingSomeoneElsesSwatchSwapsColours() {
        const Sandbox home;
        const WindowDriver app(home);
        const auto rows = rowsOf(openOptions(app, "classic"));
        QVERIFY(!app.shows("addSeat") && !app.shows("boardChoice"));
        app.click("rojo", rows[0]);
        QCOMPARE(app.text("colour", rows[0]), "rojo");
        QCOMPARE(app.text("colour", rows[1]), "azul");
    }

    void theMachineGivesWayHoweverItsColourIsAskedFor() {
        const Sandbox home;
        const WindowDriver app(home);
        const QDialog& dialog = openOptions(app, "gato");
        const auto rows = rowsOf(dialog);
        app.find<QComboBox>("who", rows[1]).setCurrentIndex(1);
        const auto colours = [&] { return app.text("colour", rows[0]) + ", " + app.text("colour", rows[1]); };
        retype(app, rows[0], "colour", "azul claro");
        QCOMPARE(colours(), "azul claro, azul");
        retype(app, rows[0], "colour", "blue");
        QCOMPARE(colours(), "blue, rojo");
        QVERIFY(playButton(dialog)->isEnabled());
        retype(app, rows[0], "colour", "");
        app.click("azul", rows[0]);
        QCOMPARE(colours(), "azul, rojo");
        app.find<QAbstractButton>("rojo", rows[0]).toggle(); // As a screen reader does.
        QCOMPARE(colours(), "rojo, azul");
        QVERIFY(playButton(dialog)->isEnabled());
    }

    void aChangeOfPlayersAppliesToTheGameInProgress() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.router().open(GameRoute{app.services.lobby.playAndRemember(twoPeople(Game::Puntito))});
        app.clickMoves("1,1h");
        app.board().zoomBy(1);
        app.trigger("options");
        const auto rows = rowsOf(app.dialog());
        retype(app, rows[0], "name", "Zoe");
        app.click("verde", rows[0]);
        app.find<QComboBox>("who", rows[1]).setCurrentText("Tiza, nivel 7");
        QCOMPARE(playButton(app.dialog())->text(), "Seguir jugando");
        app.dialog().accept();
        letMachinePlay(app.referee());
        app.services.saved.waitForDisk();

        Setup changed = setupOf(Game::Puntito, {"Zoe:verde", "Tiza:azul:medium"});
        changed.players.last().name = Name::ofCat(Level::Medium);
        QCOMPARE(app.movesPlayed().size(), 2);
        QCOMPARE(app.text("headline"), "Te toca, Zoe");
        QCOMPARE(app.board().board()->spotInfo(0).name, "Línea 1,1 horizontal, Zoe");
        QVERIFY(app.board().zoom() > 1);
        QCOMPARE(home.games().size(), 1);
        QCOMPARE(readMatch(app.savedPath()).setup, changed);
        QCOMPARE(app.settings.setup(Game::Puntito), changed);
    }

    void anotherBoardSaysThatItStartsAnotherGame() {
        const Sandbox home;
        WindowDriver app(home);
        for (const char* button : {"preset1", "startAnother"}) {
            app.window.play(twoPeople(Game::Puntito));
            app.clickMoves("1,1h");
            app.trigger("options");
            QVERIFY(app.dialog().isVisible() && !app.shows("restartNotice"));
            app.click(button);
            if (app.shows("restartNotice"))
                app.answer("Jugar");
            QCOMPARE(app.movesPlayed(), QStringList());
        }
        app.services.saved.waitForDisk();
        QCOMPARE(home.games().size(), 2);
    }

    void seatsRunFromTwoToSixAndNothingTypedIsLost() {
        const Sandbox home;
        const WindowDriver app(home);
        const QDialog& dialog = openOptions(app, "puntito");
        QVERIFY(!app.find("remove").isEnabled());
        for (int click = 0; click < 5; ++click)
            app.click("addSeat");
        QCOMPARE(rowsOf(dialog).size(), 6);
        retype(app, rowsOf(dialog)[2], "name", "Luz");
        app.click("remove", rowsOf(dialog)[2]);
        app.click("addSeat");
        app.find<QComboBox>("who", rowsOf(dialog)[3]).setCurrentText("Tiza, nivel 7");
        QTest::mouseClick(playButton(dialog), Qt::LeftButton);

        QStringList names;
        for (const Player& player : app.referee().setup().players)
            names << player.name.text();
        QCOMPARE(names, (QStringList{"Jugador 1", "Jugador 2", "Jugador 3", "Tiza", "Jugador 5", "Luz"}));
        QCOMPARE(app.referee().setup().players[3].level, Level::Medium);
    }

    void aSeatThatGoesToACatTakesItsName() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(setupOf(Game::Puntito, {"Santi:rojo", "Beto:azul"}, {{4, 4}}));
        app.clickMoves("1,1h");
        app.trigger("options");
        auto& who = app.find<QComboBox>("who", &app.dialog());
        who.setCurrentIndex(1);
        QCOMPARE(app.text("name", &app.dialog()), "Pelusa");
        who.setCurrentIndex(0);
        QCOMPARE(app.text("name", &app.dialog()), "Santi");
        who.setCurrentIndex(2);
        WindowDriver::press(Qt::Key_Return);
        QCOMPARE(app.cursor().referee().setup().players.first().name.text(), "Canela");
    }

    void twoPlayersOfPuntitoGiveNamesAndColoursBeforeTheBoardIsDrawn() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("friends", &app.find("puntito"));
        QVERIFY(!app.shows("board") && app.shows("colour"));
        app.dialog();
        WindowDriver::type("Ana");
        WindowDriver::press(Qt::Key_Return);
        const Setup& setup = app.cursor().referee().setup();
        QVERIFY(setup.humanSeats().size() == 2 && setup.board == BoardSize(9, 9));
        QCOMPARE(setup.players.first().name.text(), "Ana");
        app.trigger("goHome");
        app.click("friends", &app.find("puntito"));
        QCOMPARE(app.text("name", &app.dialog()), "Ana");
    }
};

TEST_SUITE(PlayersDialogTest)
#include "players_dialog_test.moc"
