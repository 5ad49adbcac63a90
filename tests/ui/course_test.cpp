#include "study/coach/shared_coach.h"
#include "study/coach/wording.h"
#include "study/course/progress.h"
#include "support/careers.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/coach/note_card.h"
#include "ui/sheets/sheets_dialog.h"
#include "ui/sheets/worksheet.h"

#include <QPainter>
#include <QPicture>
#include <QPushButton>
#include <QStringEncoder>

using namespace puntigato;
using namespace puntigato::test;

namespace {

const BoardState& stateOf(const WindowDriver& app) {
    return app.board().board()->state();
}

void clickMove(const WindowDriver& app, Move move) {
    app.clickMoves(QString::fromStdString(stateOf(app).position->notation(move)));
}

bool isSolved(const WindowDriver& app) {
    return app.find("next").property("role") == "primary";
}

/// Waits for the layout, since a worker's reply can change a note just before the check.
bool notesFit(const WindowDriver& app) {
    QTest::qWait(1);
    return QTest::qWaitFor([&] {
        return std::ranges::all_of(app.window.findChildren<NoteCard*>(),
                                   [](const NoteCard* note) { return !note->isVisible() || note->fits(); });
    });
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void theWholeCourseCanBeTakenInTheSmallestWindow_data() {
        QTest::addColumn<int>("language");
        for (const Language language : allLanguages)
            QTest::newRow(qPrintable(codeOf(language))) << static_cast<int>(language);
    }

    void theWholeCourseCanBeTakenInTheSmallestWindow() {
        QFETCH(const int, language);
        const Sandbox home;
        WindowDriver app(home);
        app.choose("languageMenu", language);
        app.window.resize(app.window.minimumSize());
        const auto coach = sharedCoach();
        for (const Unit& lesson : lessons()) {
            app.takeStep(lesson.id);
            for (const Exercise& step : lesson.exercises) {
                VERIFY_CONTAINS(app.text("task"), step.question());
                app.click("hint");
                QVERIFY(QTest::qWaitFor([&] { return !app.board().board()->marks().places.empty(); }));
                app.click("hint");
                QVERIFY2(notesFit(app), qPrintable(step.question()));
                while (!isSolved(app)) {
                    clickMove(app, coach->hint(*stateOf(app).position, {}).move);
                    QVERIFY(QTest::qWaitFor([&] { return stateOf(app).acceptsMove || isSolved(app); }));
                }
                VERIFY_CONTAINS(app.text("feedback"), step.translatedPraise());
                QVERIFY2(notesFit(app), qPrintable(step.translatedPraise()));
                app.click("next");
            }
        }
        // Each answer was shown, which earns the one star for finishing.
        QCOMPARE(Progress(home.store()).knowledge({}).stars(), std::ssize(lessons()));
    }

    void aWrongMoveIsPlayedOutAndEarnsNothing() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h");
        app.takeStep("block");
        WindowDriver::type("1");
        QCOMPARE(app.text("notice"), "La casilla 1 ya está ocupada.");
        WindowDriver::type("9");
        app.waitForText("feedback", "no bloquea");
        QTRY_COMPARE(stateOf(app).position->score(1), 1);
        app.click("retry");
        WindowDriver::type("3");
        app.waitForText("feedback", "¡Muy bien!");
        app.choose("languageMenu", 1);
        VERIFY_CONTAINS(app.text("feedback"), "That is a block.");

        app.click("back");
        app.click("gridPath");
        QCOMPARE(app.text("block"), "Blocking");
        VERIFY_CONTAINS(app.find("block").accessibleDescription(), "0 of 3 stars");
        app.click("startOver");
        app.answer("Delete");
        QTRY_VERIFY(Progress(home.store()).isEmpty());
        app.click("back");
        QCOMPARE(app.movesPlayed(), QStringList{"1,1h"});
    }

    void theFirstLessonPointsAtItsBoxAndLookingItUpIsHelp() {
        const Sandbox home;
        const WindowDriver app(home);
        app.click("goOn");
        QTRY_VERIFY(!app.board().board()->marks().places.empty());
        QVERIFY(stateOf(app).lastTurn.empty());
        WindowDriver::press(Qt::Key_F5);
        QVERIFY(Progress(home.store()).wasMissed(lessonWithId("first-box")->exercises.front()));
    }

    void everySetOfPuzzlesIsOnOffer() {
        const Sandbox home;
        const WindowDriver app(home);
        for (const Unit& set : puzzleSets()) {
            app.trigger("path");
            app.click(set.game() == mainGame ? "boxesPath" : "gridPath");
            app.click("puzzles");
            app.answer(set.title());
            app.waitForText("headline", set.title());
        }
    }

    void aPuzzleOfEachSetIsSolvedInTheSmallestWindow() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.resize(app.window.minimumSize());
        for (const Unit& set : puzzleSets()) {
            app.openUnit(set);
            const Exercise& puzzle = set.exercises.front();
            QVERIFY(!app.shows("feedback"));
            for (auto move = puzzle.solution.begin(); !isSolved(app); ++move) {
                QVERIFY2(move != puzzle.solution.end(), qPrintable(set.id));
                clickMove(app, *move);
                QVERIFY(QTest::qWaitFor([&] { return stateOf(app).acceptsMove || isSolved(app); }, 60'000));
            }
            VERIFY_CONTAINS(app.text("feedback"), "¡Muy bien!");
            QVERIFY(!app.text("feedback").contains("te espera"));
            QVERIFY(notesFit(app));
            app.click("next");
            VERIFY_CONTAINS(app.text("task"), "Problema 2 de 5");
        }
    }

    void aMistakeInAGameComesBackMirrored() {
        const Sandbox home;
        WindowDriver app(home);
        app.services.people.choose(app.services.people.add("Beto", swatches()[1]));
        app.window.play(twoPeople(Game::Classic));
        app.clickMoves("1 2 3 8"); // The second player does not block.
        QTRY_COMPARE(unlearntMistakesIn(app.services.people.progress()), 1);
        app.trigger("path");
        QVERIFY(!app.shows("mistakes"));
        app.learn("block");
        app.click("gridPath");
        QCOMPARE(app.text("mistakes"), "Mis errores (1)");
        app.click("mistakes");
        QCOMPARE(stateOf(app).position->text(0), "3x3 .21/.2./... 1");
        app.clickMoves("1");
        app.waitForText("feedback", "no bloquea");
        app.click("retry");
        app.clickMoves("8");
        app.waitForText("feedback", "Así bloqueas");
        app.click("next");
        QVERIFY(app.shows("puzzles") && !app.shows("mistakes"));
    }

    void aCorruptProgressFileIsExplained() {
        const Sandbox home;
        home.write("data/puntigato/progress.json", "{\"format\":");
        const WindowDriver app(home);
        app.click("seePath");
        app.waitForText("savingNotice", "tu progreso");
        app.click("dismissNotices");
        QTRY_VERIFY(!app.shows("savingNotice"));
    }

    void aWorksheetStartsWithAnExampleAndEndsWithItsAnswers() {
        const Sandbox home;
        const WindowDriver app(home);
        app.trigger("printPuzzles");
        const Sheet sheet = dynamic_cast<SheetsDialog&>(app.dialog()).sheet();
        QCOMPARE(sheet.puzzles.value().set, &puzzleSets().front());
        QCOMPARE(pdfOf(sheet).count("/Type /Page\n"), 3);
        const auto marksAnswers = [&](int page) {
            QImage image(sheet.size().toSize(), QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintSheet(painter, sheet, page);
            const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                                   image.sizeInBytes() / sizeof(QRgb));
            return std::ranges::count(pixels, Theme::print().good.rgb()) > 0;
        };
        QVERIFY(marksAnswers(0) && !marksAnswers(1) && marksAnswers(2));
    }

    void aWorksheetSaysWhatIsAtStakeAsTheScreenDoes() {
        const Sandbox home;
        const WindowDriver app(home);
        app.trigger("printPuzzles");
        QPicture picture; // It keeps the texts that are drawn, in UTF-16.
        QPainter painter(&picture);
        Sheet sheet = dynamic_cast<SheetsDialog&>(app.dialog()).sheet();
        sheet.puzzles = worksheetOf(puzzleSets().back(), 1);
        paintSheet(painter, sheet, 1);
        painter.end();
        QStringEncoder utf16(QStringEncoder::Utf16BE);
        QVERIFY(QByteArray(picture.data(), picture.size()).contains(QByteArray(utf16(u"¡Puedes ganar!"))));
    }

    void everyWorksheetPrintsWithItsAnswers() {
        for (const Unit& set : puzzleSets()) {
            QVERIFY(worksheetCountOf(set) > 0);
            for (int part = 0; part < worksheetCountOf(set); ++part) {
                const Sheet sheet{.setup = defaultSetup(set.game()),
                                  .position = nullptr,
                                  .boards = 12,
                                  .puzzles = worksheetOf(set, part)};
                QPicture picture; // It keeps the texts that are drawn, in UTF-16.
                QPainter painter(&picture);
                for (int page = 0; page < worksheetPageCount(sheet); ++page)
                    paintSheet(painter, sheet, page);
                painter.end();
                const QByteArray drawn(picture.data(), picture.size());
                QStringEncoder utf16(QStringEncoder::Utf16BE);
                QVERIFY(drawn.contains(QByteArray(utf16(u"Soluciones"))));
                if (set.id == "gato-threats")
                    QVERIFY(drawn.contains(QByteArray(utf16(u"Resultado: una victoria."))));
            }
        }
    }
};

TEST_SUITE(CourseTest)
#include "course_test.moc"
