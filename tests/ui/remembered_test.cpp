#include "study/course/course.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/sheets_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QMetaProperty>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabWidget>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// The value of every combo box, spin box and check box in a dialog, except "part", which only worksheets
/// have.
QStringList choicesIn(const QDialog& dialog) {
    QStringList values;
    for (const QWidget* control : dialog.findChildren<QWidget*>())
        if (control->inherits("QComboBox") || control->inherits("QSpinBox") || control->inherits("QCheckBox"))
            values << control->objectName() + '=' +
                          control->metaObject()->userProperty().read(control).toString();
    values.removeIf([](const QString& value) { return value.startsWith("part="); });
    return values;
}

} // namespace

/// Tests that a person's choices are still there when the program is opened again.
class RememberedTest : public QObject {
    Q_OBJECT

private slots:
    void everyChoiceOfTheSheets() {
        const Sandbox home;
        QStringList left;
        {
            const WindowDriver app(home);
            app.trigger("printSheets");
            const QDialog& dialog = app.dialog();
            const QStringList before = choicesIn(dialog);
            for (QSpinBox* box : dialog.findChildren<QSpinBox*>())
                box->stepUp();
            for (QComboBox* box : dialog.findChildren<QComboBox*>())
                box->setCurrentIndex(box->currentIndex() + 1);
            for (QCheckBox* box : dialog.findChildren<QCheckBox*>())
                box->toggle();
            left = choicesIn(dialog);
            for (const QString& choice : before)
                QVERIFY2(!left.contains(choice), qPrintable(choice));
        }
        const WindowDriver app(home);
        app.trigger("printSheets");
        QCOMPARE(choicesIn(app.dialog()), left);
        VERIFY_CONTAINS(left.join(' '), "paper=Carta");
    }

    void worksheetsKeepTheirOwnSetAndCount() {
        const Sandbox home;
        const WindowDriver app(home);
        const auto worksheet = [&] {
            app.trigger("printPuzzles");
            return dynamic_cast<SheetsDialog&>(app.dialog()).sheet();
        };
        QCOMPARE(worksheet().boards, 6);
        app.find<QComboBox>("content").setCurrentIndex(7);
        app.find<QComboBox>("boards").setCurrentText("2");
        app.find<QComboBox>("part").setCurrentText("3");
        app.find<QComboBox>("content").setCurrentIndex(0);
        QCOMPARE(app.find<QComboBox>("boards").currentText(), "4");
        app.dialog().reject();
        const Sheet again = worksheet();
        QCOMPARE(again.boards, 2);
        QCOMPARE(again.puzzles.value().part, 2);
        QCOMPARE(again.puzzles.value().set, &puzzleSets()[4]);
    }

    void aSetThatRelease1RememberedByItsIdeaIsTheOneThatHasIt() {
        const Sandbox home;
        WindowDriver app(home);
        app.settings.setText("sheets/puzzles", "leave-four");
        app.trigger("printPuzzles");
        QCOMPARE(dynamic_cast<SheetsDialog&>(app.dialog()).sheet().puzzles.value().set->id, "take-or-leave");
    }

    void thePaperFollowsTheLocaleUntilOneIsChosen() {
        const auto restore = qScopeGuard([all = qgetenv("LC_ALL")] { qputenv("LC_ALL", all); });
        const auto paperWith = [](const char* all, const char* paper, const char* language) {
            qputenv("LC_ALL", all);
            qputenv("LC_PAPER", paper);
            qputenv("LANG", language);
            return localePaperSize();
        };
        QCOMPARE(paperWith("", "es_MX.UTF-8", "es_ES.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperWith("", "es_ES.UTF-8@euro", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(paperWith("", "", "es_CO.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperWith("C", "es_MX.UTF-8", ""), QPageSize::A4);
    }

    void theLastFolder() {
        const Sandbox home;
        const QString folder = QFileInfo(home.write("clase, 4º/lista", {})).path();
        {
            WindowDriver app(home);
            app.window.play(twoPeople(Game::Gato));
            app.trigger("exportImage");
            app.answerFileDialog(folder + "/tablero");
        }
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        for (const char* action : {"openFile", "saveAs", "printSheets"}) {
            app.trigger(action);
            if (auto* sheets = qobject_cast<SheetsDialog*>(&app.dialog()))
                sheets->accept();
            QCOMPARE(dynamic_cast<QFileDialog&>(app.dialog()).directory().path(), folder);
            app.dialog().reject();
        }
    }

    void theSizeOfEachDialogAndTheTabOfMyGames() {
        const Sandbox home;
        for (const bool again : {false, true}) {
            const WindowDriver app(home);
            for (const char* action : {"printSheets", "rules"}) {
                app.trigger(action);
                QDialog& dialog = app.dialog();
                // The size is stored as it would be with the usual size of text, so rounding may change it by
                // a pixel.
                const QSize off = dialog.size() - QSize(770, 700);
                QCOMPARE(std::abs(off.width()) <= 1 && std::abs(off.height()) <= 1, again);
                dialog.resize(770, 700);
                dialog.reject();
            }
            app.trigger("myGames");
            QCOMPARE(app.shows("standings"), again);
            app.find<QTabWidget>("tabs").setCurrentIndex(1);
        }
    }

    void theWindowsPlaceAndStateEvenIfItIsNeverClosed() {
        const Sandbox home;
        {
            WindowDriver app(home);
            app.window.resize(740, 520);
            app.window.move(31, 42);
            QTRY_COMPARE(app.settings.text("window/y"), "42");
            app.trigger("fullScreen");
            QTRY_COMPARE(app.settings.text("window/full-screen"), "true");
        }
        const WindowDriver app(home);
        QVERIFY(app.window.isFullScreen());
        app.trigger("fullScreen");
        QTRY_COMPARE(app.window.size(), QSize(740, 520));
        QCOMPARE(app.window.pos(), QPoint(31, 42));
    }

    void aPlaceOnADisplayThatIsGoneIsForgotten() {
        const Sandbox home;
        home.write("config/puntigato/settings.ini", "[window]\nx=5000\ny=0\n");
        QVERIFY(WindowDriver(home).window.x() < 100);
    }

    void whoseTurnItIsToStart() {
        const Sandbox home;
        Settings(home.store(), home.settingsPath())
            .setSetup(setupOf(Game::Puntito, {"A:rojo", "B:azul", "C:verde"}));
        QList<Seat> starters;
        for (int day = 0; day < 2; ++day) {
            WindowDriver app(home);
            for (const char* game : {"puntito", "puntito", "gato", "puntito", "puntito"}) {
                app.click("friends", &app.find(game));
                app.dialog().accept();
                if (app.referee().setup().game == Game::Puntito)
                    starters << app.referee().position()->turn();
                app.referee().submit(0);
                app.click("back");
            }
            app.window.close();
        }
        QCOMPARE(starters, (QList{0, 1, 2, 0, 1, 2, 0, 1}));
    }
};

TEST_SUITE(RememberedTest)
#include "remembered_test.moc"
