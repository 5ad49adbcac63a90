#include "school/records/results_format.h"
#include "school/teaching/backup_format.h"
#include "school/teaching/delivery_log.h"
#include "school/tournament/placings.h"
#include "support/school.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "text/typed_text.h"
#include "ui/analysis/analysis_page.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTableWidget>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// The one that a screen reader calls so, as a script would find it.
QWidget& calledSo(const WindowDriver& app, const QString& name) {
    QWidgetList found = app.window.findChildren<QWidget*>();
    found.removeIf([&](QWidget* widget) {
        return !widget->isVisible() ||
               QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) != name;
    });
    if (found.size() != 1)
        throw std::runtime_error("not just one is called " + name.toStdString());
    return *found.first();
}

void pressCalled(const WindowDriver& app, const QString& name) {
    QTest::mouseClick(&calledSo(app, name), Qt::LeftButton);
    QApplication::processEvents();
}

void showClassTab(const WindowDriver& app, int tab) {
    app.find<QTabWidget>("tabs", QApplication::activeModalWidget()).setCurrentIndex(tab);
}

void clickRow(const QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    QTest::qWait(1);
}

QString reportRow(const WindowDriver& app, int row) {
    const QAbstractItemModel& table = *app.find<QTableView>("grid").model();
    QStringList cells{table.headerData(row, Qt::Vertical).toString()};
    for (int column = 0; column < table.columnCount(); ++column)
        cells << table.index(row, column).data().toString();
    return cells.join('|');
}

int pagesIn(const QString& pdf) {
    return static_cast<int>(contentsOf(pdf).count("/Type /Page\n"));
}

} // namespace

class ClassPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aNewPinIsHiddenAndTypedTwice() {
        const Sandbox home;
        keep(home, classOf(2));
        const WindowDriver app(home);
        app.click("myClass");
        app.click("pupilsView");
        QCOMPARE(app.find<QLineEdit>("answer", &app.dialog()).echoMode(), QLineEdit::Password);
        for (const char* pin : {"2468", "2469"}) {
            WindowDriver::type(pin);
            WindowDriver::press(Qt::Key_Return);
        }
        VERIFY_CONTAINS(app.text("fault"), "las dos veces");
        QVERIFY(!app.services.classes.teacher().hasPin());
    }

    void aLessonGoesToTheLabAndComesBack() {
        const Sandbox desk;
        const Sandbox lab;
        const QString file = desk.path("usb/clase.puntigato");
        desk.writeGame("own", contentsOf(fixture("v2/exercise.puntigato")));
        const Match own = readMatch(fixture("v2/exercise.puntigato"));
        QDir().mkpath(desk.path("usb"));
        {
            const WindowDriver app(desk);
            pressCalled(app, "Mi clase");
            pressCalled(app, "Crear la clase");
            VERIFY_CONTAINS(app.text("listNote"), "Todavía no hay nombres");
            calledSo(app, "Lista de alumnos")
                .setProperty("plainText", "Nombre\n1. Ruiz, Ana\n2. <b>A&B</b>\n3. =1+1");
            pressCalled(app, "Crear la clase");
            app.click("work");
            app.click("addTasks", &app.dialog());
            app.dialog();
            showClassTab(app, 2);
            clickRow(app.find<QListWidget>("rivals"), 0);
            showClassTab(app, 3);
            app.waitUntil([&] { return app.find<QListWidget>("own").count() == 1; });
            clickRow(app.find<QListWidget>("own"), 0);
            app.answer("Añadir 2 tareas");
            app.find<QAbstractButton>("allowHints").click();
            app.click("close");
            app.click("saveClass");
            app.answerFileDialog(file);
        }
        {
            WindowDriver app(lab);
            QVERIFY(app.window.open(file));
            pressCalled(app, "Ana Ruiz");
            app.click("partner");
            pressCalled(app, "<b>A&B</b>");
            QCOMPARE(app.text("greeting"), "¡Hola, Ana Ruiz y <b>A&B</b>!");
            pressCalled(app, own.topic.title);
            QVERIFY(!app.shows("hint") && !app.window.findChild<QAction*>("analyse")->isEnabled());
            app.clickMoves("6,2v");
            app.waitUntil([&] { return app.shows("retry"); });
            QVERIFY(!app.shows("compare"));
            app.click("retry");
            app.clickMoves(QString::fromStdString(own.position().notation(own.answer.moves.front())));
            app.waitForText("next", "Terminar");
            app.click("next");
            QCOMPARE(app.text("left"), "Queda 1 tarea.");
            pressCalled(app, "Ganar a Pelusa");
            app.clickMoves("1,1h");
            for (const char* action : {"askHint", "analyse", "reviewGame", "options"})
                QVERIFY2(!app.window.findChild<QAction*>(action)->isEnabled(), action);
            app.trigger("showChains");
            QVERIFY(!app.board().board()->marks().chains && app.referee().canUndo());
            app.trigger("resign");
            QVERIFY(!app.window.findChild<QAction*>("reviewGame")->isEnabled());
            QVERIFY(app.window.close());
        }
        const WindowDriver app(desk);
        app.click("myClass");
        showClassTab(app, 2);
        app.click("takeIn");
        app.answerFileDialog(desk.path("usb"));
        app.waitForText("intake", "de 2 de los 3 alumnos. En ellos no hay nada de =1+1.");
        app.dialog().reject();
        QCOMPARE(reportRow(app, 2), "Ruiz, Ana|Empezado|Hecho|1|1");
        QCOMPARE(reportRow(app, 0), "<b>A&B</b>|Empezado|Hecho|1|1");
        QCOMPARE(reportRow(app, 1), "=1+1|—|—|0|1");
        for (const auto& [button, name] : {std::pair("savePdf", "informe.pdf"), {"saveCsv", "informe.csv"}}) {
            app.click(button);
            app.answerFileDialog(desk.path(name));
        }
        QVERIFY(pagesIn(desk.path("informe.pdf")) == 2 &&
                decodeText(contentsOf(desk.path("informe.csv"))).contains("\"'=1+1\""));

        app.click("project");
        QVERIFY(app.cursor().position()->text(0) == own.record.positionAfter(0)->text(0) &&
                app.board().board()->marks().values.empty());
        QCOMPARE(app.text("question"), own.topic.question);
        app.click("back");
        QVERIFY(!app.shows("stuck"));
        showClassTab(app, 2);
        auto& grid = app.find<QTableView>("grid");
        grid.setCurrentIndex(grid.model()->index(2, 0));
        app.click("pupilHistory");
        app.waitForText("status", "Partidas terminadas: 1.");
        auto& history = app.find<QListWidget>("history");
        VERIFY_CONTAINS(history.item(0)->text(), ", con <b>A&B</b>");
        QCOMPARE(history.currentRow(), 2);
        VERIFY_CONTAINS(history.item(1)->text(), "probó 1 y resolvió 1, en 2 intentos");
        app.click("saveHistory");
        app.answerFileDialog(desk.path("ficha.pdf"));
        QCOMPARE(pagesIn(desk.path("ficha.pdf")), 1);
        history.setCurrentRow(3);
        app.click("open");
        QVERIFY(app.find<AnalysisPage>().exhibit()->match.setup.players.first().name.text() == "Ana Ruiz");
        app.click("back");
        QVERIFY(app.shows("work") && !app.shows("stuck"));
    }

    void aPinKeepsPupilsOutOfEveryWayIn() {
        const Sandbox home;
        const SchoolClass group = classOf(3);
        setPin(home, "2468");
        keep(home, group);
        WindowDriver app(home);
        QVERIFY(app.window.open(home.write("r.puntigato", sealedForTeacher({group.id, {}}))));
        QVERIFY(app.shows("answer") && !app.shows("takeIn"));
        app.dialog().reject();
        app.click("myClass");
        app.click("forTeacher");
        app.answerLine("1357");
        QVERIFY(app.text("fault").contains("no es el PIN") && !app.shows("work"));
        app.answerLine("2468");
        showClassTab(app, 1);
        app.click("pin");
        app.answerLine({});
        app.trigger("goHome");
        app.click("myClass");
        QVERIFY(app.shows("tabs"));
    }

    void aPupilsComputerHasNoTeachersPages() {
        const Sandbox lab;
        const SchoolClass group = classOf(3);
        WindowDriver app(lab);
        app.window.open(lab.write("Clase.puntigato", signedByTeacher(group).file));
        app.click("forTeacher");
        QVERIFY(app.shows("takeOver") && !app.shows("tabs"));
        app.dialog().reject();
        app.window.router().open(TeacherRoute{group.id});
        QVERIFY(!app.window.open(lab.write("r.puntigato", sealedForTeacher({group.id, {}}))) &&
                !app.shows("tabs"));
        VERIFY_CONTAINS(textsOf(app.dialog()).join(' '), "solo se leen en la computadora de su docente");
    }

    void aPinIsSetBeforePupilsSitAndABackupReplacesIt() {
        const Sandbox home;
        keep(home, classOf(3));
        const WindowDriver app(home);
        app.click("myClass");
        QVERIFY(app.shows("reminder"));
        app.click("remedy");
        app.answerFileDialog(home.path("copia.puntigato"));
        app.answer("Aceptar");
        QVERIFY(!app.shows("reminder"));

        app.click("pupilsView");
        app.answerLine({});
        QVERIFY(app.text("fault").contains("de 4 a 8") && !app.shows("pupil"));
        app.answerLine("2468");
        app.click("forTeacher");
        app.click("forgotPin", &app.dialog());
        app.waitUntil([&] { return app.shows("useBackup"); });
        app.click("useBackup", &app.dialog());
        app.answerFileDialog(home.path("copia.puntigato"));
        app.answerLine("1357");
        QVERIFY(app.shows("tabs"));
        app.click("pupilsView");
        app.click("forTeacher");
        app.answerLine("1357");
        QVERIFY(app.shows("tabs"));
    }

    void aBackupOpensOnANewComputerAndACloneAsksWhoseItIs() {
        const Sandbox desk;
        const Sandbox newDesk;
        const Sandbox clone;
        const SchoolClass group = classOf(3);
        {
            WindowDriver app(newDesk);
            app.window.open(desk.write("copia.puntigato",
                                       encodeBackup({{signedByTeacher(group), {{keyOfClass(group.id)}}}})));
            VERIFY_CONTAINS(textsOf(app.dialog()).join(' '), "se enseña desde ahora en esta computadora");
            QVERIFY(app.shows("tabs"));
        }
        copyHome(newDesk, clone);
        const WindowDriver app(clone);
        app.click("myClass");
        app.click("forPupils", &app.dialog());
        app.waitUntil([&] { return !app.shows("forPupils") && QApplication::activeModalWidget(); });
        app.answer("Borrar la clave de aquí");
        app.waitUntil([&] { return !app.services.classes.hasKeyOf(group.id); });
        QVERIFY(app.shows("pupil"));
    }

    void theTeacherCountsWhatWaitsAndStrikesOutWhatIsFalse() {
        const Sandbox home;
        Random random(1);
        const SchoolClass group = classOf(2);
        const ClassFolder kept = keep(home, group);
        for (const Pupil& pupil : group.pupils)
            DeliveryLog(kept, pupil.id)
                .receive(anyRecord(group, pupil, 2, random), {.number = 3}, Delivery::State::Waiting, group);
        const WindowDriver app(home);
        app.click("myClass");
        showClassTab(app, 2);
        VERIFY_CONTAINS(app.text("waiting"), "2 entregas en espera");
        app.click("deliveries");
        app.click("selectAll", &app.dialog());
        app.click("count", &app.dialog());
        QVERIFY(!app.shows("waiting") && reportRow(app, 0).startsWith("Ruiz, Sofía|2|"));
        app.find<QComboBox>("whose").setCurrentText("Sofía Ruiz");
        app.click("strike", &app.dialog());
        QVERIFY(reportRow(app, 1).startsWith("Sofía|2|") && reportRow(app, 0) == "Ruiz, Sofía|0|1");
    }

    void aClassIsCorrectedAndDeleted() {
        const Sandbox home;
        keep(home, classOf(2));
        const WindowDriver app(home);
        app.click("myClass");
        showClassTab(app, 1);
        app.find<QListWidget>("pupils").setCurrentRow(0);
        app.click("renamePupil");
        app.find<QLineEdit>("surnames", &app.dialog()).setText("Luna");
        QCOMPARE(app.text("shortName"), "Sofía Luna");
        app.find<QLineEdit>("shortName").setText("sofia");
        app.answer("Aceptar");
        VERIFY_CONTAINS(app.text("nameFault"), "Ya hay alguien");
        app.find<QLineEdit>("shortName").clear();
        app.answer("Aceptar");
        app.click("addPupils");
        app.find<QPlainTextEdit>("list", &app.dialog()).setPlainText("Luna, Sofía");
        QCOMPARE(app.text("listNote"), "1 ya está en la clase.");
        app.find<QTableWidget>("columns").item(1, 0)->setCheckState(Qt::Checked);
        app.answer("Aceptar");
        app.find<QListWidget>("pupils").setCurrentRow(2);
        app.click("removePupil");
        app.answer("Quitar");
        QCOMPARE(ClassFolder::allIn(home.store()).first().read().group.names().join('|'),
                 "Sofía Luna|Sofía Luna (2)");
        app.click("eraseClass");
        app.answer("Borrar la clase");
        QVERIFY(app.shows("create") && QDir(home.folder().classesPath()).isEmpty());
    }

    void aProposalNeverOverridesAChoice() {
        const Sandbox home;
        keep(home, classOf(5));
        const WindowDriver app(home);
        app.click("myClass");
        app.click("session6");
        app.click("showSession");
        auto& system = app.find<QComboBox>("system", &app.dialog());
        app.find<QComboBox>("field").setCurrentText("Gato");
        QCOMPARE(system.currentText(), "Todos contra todos");
        QTest::keyClick(&system, Qt::Key_Up);
        clickRow(app.find<QListWidget>("present"), 3);
        QCOMPARE(system.currentText(), "Suizo");
        app.find<QSpinBox>("rounds").setValue(2);
        app.find<QSpinBox>("minutes").setValue(90);
        QVERIFY(system.currentText() == "Suizo" && app.find<QSpinBox>("rounds").value() == 2);
    }

    void aWrongGuessAtAListIsPutRightInItsTable() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("myClass");
        app.click("openList");
        app.answerFileDialog(home.write("lista.csv", "Ok;Xia\r\nZu;In\xe9s\r\n"));
        QTest::keyClick(app.window.findChildren<QComboBox*>("columnRole").first(), Qt::Key_Down);
        QApplication::processEvents();
        app.find<QTableWidget>("columns").item(1, 0)->setCheckState(Qt::Unchecked);
        const QAccessibleInterface& preview =
            *QAccessible::queryAccessibleInterface(&calledSo(app, "Así quedará la lista"));
        QVERIFY(preview.childCount() == 1 && preview.child(0)->text(QAccessible::Name) == "Inés Zu");
    }

    void aNewYearArchivesTheLast() {
        const Sandbox home;
        const SchoolClass old = classOf(3);
        keep(home, old);
        WindowDriver app(home);
        app.click("myClass");
        showClassTab(app, 1);
        app.click("newYear");
        app.answer("Archivar");
        app.find<QPlainTextEdit>("list").setPlainText("Zoe Paz");
        app.find<QLineEdit>("className").setText(old.settings.name);
        app.click("create");
        QVERIFY(app.text("headline") == old.settings.name &&
                app.services.classes.current()->names() == QStringList{"Zoe Paz"});
        app.window.router().open(TeacherRoute{old.id});
        showClassTab(app, 0);
        QVERIFY(!app.shows("classRoom") && app.services.classes.current()->pupils.size() == 3);
        app.click("reopenYear");
        QVERIFY(app.shows("classRoom"));
    }

    void aTournamentIsRunToItsPodium() {
        const Sandbox home;
        const SchoolClass group = classOf(4);
        const ClassFolder kept = keep(home, group);
        const auto tournament = [&] { return kept.tournament(kept.tournamentIds().first()); };
        const WindowDriver app(home);
        app.click("myClass");
        showClassTab(app, 3);
        app.click("newTournament");
        app.find<QComboBox>("field", &app.dialog()).setCurrentText("Gato");
        app.find<QAbstractButton>("shared").click();
        clickRow(app.find<QListWidget>("present"), 3);
        QCOMPARE(
            app.text("forecast"),
            "Cada uno juega una vez con cada uno. Durará unos 14 minutos: 3 por ronda, más el comienzo y el podio.");
        app.answer("Empezar");
        QVERIFY(app.text("bye").startsWith("Descansa: ") && !app.find("nextRound").isEnabled());
        app.click("attendance");
        clickRow(app.find<QListWidget>("present", &app.dialog()), 3);
        app.answer("Aceptar");
        QVERIFY(!app.shows("bye"));
        app.click("print");
        app.answerFileDialog(home.path("ronda.pdf"));
        QCOMPARE(pagesIn(home.path("ronda.pdf")), 2);

        pressCalled(app, "Mesa 1: jugar aquí");
        app.answerLine("2468");
        QVERIFY(!app.shows("undo") && !app.shows("hint"));
        app.clickMoves("1 4 2 5 3");
        pressCalled(app, "Volver");
        app.answerLine("2468");
        QCOMPARE(app.text("nextRound"), "Falta 1 resultado");
        QVERIFY(tournament().rounds[0].pairings[0].result == Pairing::Result::FirstWon);
        pressCalled(app, "Mesa 2: empate");
        for (int round = 1; round < 3; ++round) {
            app.click("nextRound");
            for (const Round last = tournament().rounds.last(); const Pairing& pairing : last.pairings)
                pressCalled(app,
                            QString("Mesa %1: gana %2").arg(pairing.table).arg(group.nameOf(pairing.second)));
        }
        VERIFY_CONTAINS(app.find("podium").accessibleName(),
                        group.nameOf(placingsOf(tournament()).first().pupil));

        showClassTab(app, 0);
        emit app.find<QComboBox>("round").activated(0);
        pressCalled(app, "Mesa 1: empate");
        QVERIFY(tournament().isOver() && tournament().rounds[0].pairings[0].result == Pairing::Result::Drawn);
        app.click("print");
        app.answerFileDialog(home.path("diplomas.pdf"));
        QCOMPARE(pagesIn(home.path("diplomas.pdf")), 4);
    }
};

TEST_SUITE(ClassPagesTest)
#include "class_test.moc"
