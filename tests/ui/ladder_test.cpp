#include "engine/engine.h"
#include "people/roster/roster_format.h"
#include "play/referee/phrases.h"
#include "support/careers.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/board/confetti.h"
#include "ui/game/game_page.h"

#include <QAbstractButton>
#include <QCheckBox>
#include <QLayout>

using namespace puntigato;
using namespace puntigato::test;

namespace {

using App = WindowDriver;

QStringList peopleOnShow(const App& app) {
    QStringList names;
    for (const QWidget* button : app.dialog().findChildren<QWidget*>("person"))
        if (button->isVisible())
            names << button->accessibleName();
    return names;
}

QWidgetList blueButtonsOf(const App& app) {
    QWidgetList buttons = app.find<Page>().findChildren<QWidget*>();
    buttons.removeIf(
        [](const QWidget* each) { return !each->isVisible() || each->property("role") != "primary"; });
    return buttons;
}

void typeWhoPlays(const App& app, const QString& name) {
    app.click("who");
    app.dialog();
    App::type(name);
    App::press(Qt::Key_Return);
}

/// Plays the person's moves: as `expert` would if `well` is true, and otherwise the first free line each
/// time.
void playLadderGame(const App& app, bool well) {
    Engine engine;
    Random random(1);
    for (letMachinePlay(app.referee()); well && !app.referee().position()->isOver();
         letMachinePlay(app.referee())) {
        const Position& position = *app.referee().position();
        app.clickMoves(
            QString::fromStdString(position.notation(engine.think(position, Level::Expert, random).move)));
    }
    app.playToTheEnd();
}

} // namespace

class LadderInTheWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aChildWhoFollowsTheBlueButtonWinsGivesANameAndFindsItThereTomorrow() {
        const Sandbox home;
        {
            const App app(home);
            QCOMPARE(app.text("goOn"), "Empezar");
            for (int presses = 0; !qobject_cast<GamePage*>(&app.find<Page>()); ++presses) {
                QVERIFY(presses < 10);
                QCOMPARE(blueButtonsOf(app).size(), 1);
                QTest::mouseClick(blueButtonsOf(app).first(), Qt::LeftButton);
                while (blueButtonsOf(app).isEmpty() && !qobject_cast<GamePage*>(&app.find<Page>())) {
                    const Position& position = *app.board().board()->state().position;
                    app.clickMoves(QString::fromStdString(
                        position.notation(scoringMove(position).value_or(position.legalMoves().front()))));
                    App::waitUntil([&] {
                        return app.board().board()->state().acceptsMove || !blueButtonsOf(app).isEmpty();
                    });
                }
            }
            QCOMPARE(app.referee().setup().board, (BoardSize{4, 4}));
            QCOMPARE(app.text("rival"), catDescription(Level::Beginner));
            QVERIFY(!app.shows("moves") && !app.shows("typedMove") &&
                    !app.board().board()->boardStyle().coordinates);
            playLadderGame(app, true);
            QTRY_COMPARE(app.find("reward").accessibleName(),
                         "3 de 3 estrellas. ¡Tu primera victoria contra Pelusa!");
            app.find("ownName").setFocus();
            App::type("Sofía");
            app.click("nextLevel");
            QCOMPARE(app.text("headline"), lessonWithId("chains")->title());
            app.takeStep("novice");
            QCOMPARE(app.text("headline"), "Te toca, Sofía");
            app.click("hint");
            playLadderGame(app, true);
            VERIFY_CONTAINS(app.find("reward").accessibleName(), "2 de 3 estrellas. Hazlo sin pistas");
        }
        const App app(home);
        QCOMPARE(app.text("who"), "Sofía");
        app.waitForText("next", "No regalar");
        QCOMPARE(app.text("goOn"), "Seguir");
        app.click("seePath");
        app.waitForText("best", "Canela");
        QCOMPARE(app.find("stars").accessibleName(), "11 estrellas");
        typeWhoPlays(app, "Mateo");
        QCOMPARE(app.text("best"), "Pelusa te espera");
    }

    void aNameGivenAfterAWinIsPutOnThatGame() {
        const Sandbox home;
        const WindowDriver app(home);
        app.takeStep("beginner");
        playLadderGame(app, true);
        QTRY_VERIFY(app.shows("ownName"));
        app.find("ownName").setFocus();
        App::type("Hugo");
        App::press(Qt::Key_Return);
        QCOMPARE(app.text("headline"), "¡Ganaste, Hugo!");
        QCOMPARE(app.services.careers.knowledge().stars(), 3);
    }

    void theHomePageHasFewControlsAndOneToPress() {
        const Sandbox home;
        App app(home);
        app.click("play");
        app.clickMoves("1,1h");
        app.click("back");
        App::waitUntil([&] { return app.shows("resume"); });
        QVERIFY(std::ranges::count_if(app.find<Page>().findChildren<QAbstractButton*>(),
                                      &QWidget::isVisible) <= 15);
        QCOMPARE(blueButtonsOf(app), QWidgetList{&app.find("goOn")});
    }

    void someoneWhoCanPlayIsPlaced() {
        const Sandbox home;
        const App app(home);
        app.click("seePath");
        app.click("leap");
        const Level first = app.referee().setup().players[1].level.value();
        QVERIFY(first > Level::Easy);
        playLadderGame(app, false);
        app.waitForText("nextLevel", "Ahora prueba con ");
        app.click("nextLevel");
        QVERIFY(app.referee().setup().players[1].level < first);
    }

    void aChallengeGoesOnWithTheGameThatWasLeft() {
        const Sandbox home;
        QString id;
        {
            const App app(home);
            app.click("play");
            app.clickMoves("1,1h");
            id = app.referee().match().header.id;
            app.trigger("goHome");
            app.click("play");
            QCOMPARE(app.referee().match().header.id, id);
        }
        const App app(home);
        App::waitUntil([&] { return app.shows("resume"); });
        app.click("play");
        QCOMPARE(app.referee().match().header.id, id);
        playLadderGame(app, false);
        app.trigger("goHome");
        app.click("play");
        QVERIFY(app.referee().match().header.id != id);
    }

    void hintsSpeakAtThePersonsStage() {
        const Sandbox home;
        App app(home);
        const auto hintCounts = [&] {
            app.click("hint");
            app.waitForText("hint", "Ver la jugada");
            return app.text("note").contains("sacrificio");
        };
        app.resume(readMatch(fixture("coach/sacrifice.puntigato")));
        QVERIFY(!hintCounts());
        saveOnDay(home, duelAgainst(Level::Clever, Duel::Result::Won), 0);
        app.trigger("path");
        app.waitForText("best", catName(Level::Clever));
        app.resume(readMatch(fixture("coach/sacrifice.puntigato")));
        QVERIFY(hintCounts());
    }

    void aDrawWithTheCatThatNeverLosesEarnsStars() {
        const Sandbox home;
        const App app(home);
        app.takeStep("perfect");
        Random random(1);
        for (letMachinePlay(app.referee()); !app.referee().position()->isOver();
             letMachinePlay(app.referee()))
            App::type(QString::number(
                1 + chooseMoveWithoutSearch(*app.referee().position(), Level::Perfect, random)));
        QCOMPARE(app.text("reward"), "¡Nadie puede hacerlo mejor!");
        app.trigger("path");
        app.click("gridPath");
        VERIFY_CONTAINS(app.find("perfect").accessibleDescription(), "3 de 3 estrellas");
    }

    void aPlayerWithNoNameIsSpokenTo() {
        const Sandbox home;
        App app(home);
        app.click("play");
        QCOMPARE(app.text("headline"), "Te toca");
        playLadderGame(app, true);
        QCOMPARE(app.text("headline"), "¡Ganaste!");
        app.services.saved.waitForDisk();
        VERIFY_CONTAINS(contentsOf(app.savedPath()), R"("name": "Jugador")");

        app.window.play(defaultSetup(Game::Gato));
        letMachinePlay(app.referee());
        QCOMPARE(app.text("headline"), "Te toca");
        app.trigger("resign");
        QCOMPARE(app.text("notice"), "Te rendiste.");
    }

    void lossesBringALessonAndThenAnEasierRival() {
        const Sandbox home;
        saveOnDay(home, duelAgainst(Level::Amateur, Duel::Result::Won), 0);
        const App app(home);
        app.takeStep("medium");
        playLadderGame(app, false);
        VERIFY_CONTAINS(app.text("notice"), "¡Buen intento! ");
        QVERIFY(!app.speaker.heard.contains(Sound::Win));
        app.waitForText("lesson", "Aprender: ");
        QVERIFY(!app.shows("reward") && !app.shows("nextLevel"));
        app.click("playAgain");
        playLadderGame(app, false);
        app.waitForText("nextLevel", "más fácil: Mora");
        app.waitForText("lesson", "Aprender: ");
        const QString offered = app.text("lesson");
        app.click("lesson");
        QCOMPARE("Aprender: " + app.text("headline"), offered);
    }

    void nothingOverlapsInTheSmallestWindow() {
        const Sandbox home;
        App app(home);
        app.window.resize(app.window.minimumSize());
        const auto fits = [](const QWidget& part) {
            QTest::qWait(5);
            return part.layout()->minimumSize().boundedTo(part.size()) == part.layout()->minimumSize();
        };
        for (const char* action : {"goHome", "path"}) {
            app.trigger(action);
            QVERIFY2(fits(app.find<Page>()), action);
        }
        app.trigger("goHome");
        app.click("play");
        QVERIFY(fits(app.find("sidePanel")) && app.shows("rival"));
        playLadderGame(app, true);
        QVERIFY(fits(app.find("sidePanel")));
        app.trigger("notation");
        QVERIFY(fits(app.find("sidePanel")) && app.shows("reward"));
    }

    void aCelebrationTakesNoClickAndEndsByItself() {
        const Sandbox home;
        App app(home);
        app.window.play(twoPeople(Game::Puntito, {{3, 2}}));
        const auto* confetti = app.window.findChild<Confetti*>();
        app.clickMoves("1,1h 1,2h 1,1v 2,1v");
        App::waitUntil([&] { return confetti->isFlying(); });
        const QPoint line = app.board().viewport()->mapTo(&app.window, app.pointOf("2,1h"));
        QVERIFY(confetti->testAttribute(Qt::WA_TransparentForMouseEvents));
        QTest::mouseClick(app.window.windowHandle(), Qt::LeftButton, {}, line);
        QCOMPARE(app.movesPlayed().last(), "2,1h");
        App::waitUntil([&] { return !confetti->isFlying(); });

        app.trigger("animations");
        app.clickMoves("2,2h 3,1v");
        QVERIFY(!QTest::qWaitFor([&] { return confetti->isFlying(); }, 150));
    }

    void eachEventHasItsSoundUntilItIsMuted() {
        using enum Sound;
        const Sandbox home;
        {
            App app(home, Random(1), {.delayPerRoll = std::chrono::milliseconds(32)});
            app.window.play(twoPeople(Game::Puntito, {{2, 2}}));
            app.clickMoves("1,1h 1,1h 1,2h 1,1v 2,1v");
            QCOMPARE(std::exchange(app.speaker.heard, {}),
                     (QList{Pencil, Refusal, Pencil, Pencil, Box, Win}));
            app.window.play(twoPeople(Game::Gato));
            QTRY_COMPARE(app.speaker.heard, QList<Sound>(std::ssize(app.referee().match().rolls), Dice));
            app.click("mute");
        }
        App app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 1");
        QVERIFY(app.speaker.heard.isEmpty());
        QCOMPARE(app.text("mute"), "Poner el sonido");
    }

    void aFinishedLessonIsCelebrated() {
        const Sandbox home;
        const App app(home);
        app.takeStep("win");
        for (const Exercise& step : lessons().front().exercises) {
            QVERIFY(!app.speaker.heard.contains(Sound::Win));
            app.clickMoves(QString::fromStdString(
                step.position()->notation(coach::Coach().hint(*step.position(), {}).move)));
            app.waitForText("feedback", step.translatedPraise());
            app.click("next");
        }
        QCOMPARE(app.speaker.heard.last(), Sound::Win);
        app.trigger("path");
        app.click("gridPath");
        VERIFY_CONTAINS(app.find("win").accessibleDescription(), "3 de 3 estrellas");
    }

    void movesAndCoordinatesAppearWhenTheyAreWanted() {
        const Sandbox home;
        {
            const App app(home);
            app.click("play");
            App::type("1,1h");
            App::press(Qt::Key_Return);
            QCOMPARE(app.movesPlayed().first(), "1,1h");
            QVERIFY(app.shows("typedMove") && app.board().board()->boardStyle().coordinates &&
                    !app.shows("moves"));
            app.trigger("lookBack");
            QVERIFY(app.shows("moves"));
            app.trigger("notation");
        }
        App app(home);
        app.window.play(twoPeople(Game::Puntito));
        QVERIFY(app.shows("typedMove") && app.board().board()->boardStyle().coordinates &&
                app.shows("moves"));
    }

    void noButtonMovesWhenAHintOpensOrAMoveIsUndone() {
        const Sandbox home;
        App app(home);
        app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
        app.clickMoves("1,1h 1,2h");
        const auto places = [&] {
            QTest::qWait(5);
            return QList{app.find("hint").mapTo(&app.window, QPoint()),
                         app.find("undo").mapTo(&app.window, QPoint())};
        };
        const QList<QPoint> before = places();
        app.click("hint");
        app.waitForText("hint", "Ver la jugada");
        QCOMPARE(places(), before);
        app.click("undo");
        QCOMPARE(places(), before);
    }

    void typingNarrowsFortyPeopleAndOffersTheOneWhoIsThere() {
        const Sandbox home;
        enrol(home, fortyNames());
        const App app(home);
        app.click("who");
        QCOMPARE(peopleOnShow(app).size(), 41);
        App::type("angel p");
        QCOMPARE(peopleOnShow(app), QStringList{"Ángel Paz"});
        App::type("az");
        VERIFY_CONTAINS(app.text("note"), "«Ángel Paz» ya está");
        App::press(Qt::Key_Return);
        QCOMPARE(app.text("who"), "Ángel Paz");
        QCOMPARE(decodeRoster(contentsOf(home.folder().peoplePath())).people.size(), 40);
    }

    void aNameThatWasNotTypedIsAskedFor() {
        const Sandbox home;
        const App app(home);
        typeWhoPlays(app, " ");
        VERIFY_CONTAINS(textsOf(app.dialog()).join(' '), "Primero escribe el nombre.");
        QVERIFY(!QFile::exists(home.folder().peoplePath()));
    }

    void peopleAreRenamedMergedAndDeletedWithUndo() {
        const Sandbox home;
        enrol(home, {"A&B", "Beto", "Carla"});
        const App app(home);
        app.click("who");
        app.click("edit");
        app.click("person");
        app.dialog();
        App::type("<b>Ana</b>");
        App::press(Qt::Key_Return);
        app.click("person");
        app.dialog();
        App::type("carla");
        VERIFY_CONTAINS(app.text("fault"), "pulsa Unir");
        App::press(Qt::Key_Return);
        QCOMPARE(app.text("note"), "Todo lo de <b>Ana</b> es ahora de Carla.");
        app.click("person");
        app.click("remove");
        QCOMPARE(peopleOnShow(app), QStringList{"Carla"});
        while (app.shows("undo"))
            app.click("undo");
        QCOMPARE(peopleOnShow(app), (QStringList{"A&B", "Beto", "Carla"}));
    }

    void theFirstPersonIsOfferedWhatWasPlayedBefore() {
        for (const bool accepts : {true, false}) {
            const Sandbox home;
            saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Won), 0);
            const App app(home);
            app.click("who");
            app.find<QCheckBox>("inherit", &app.dialog()).setChecked(accepts);
            App::type("Ana");
            App::press(Qt::Key_Return);
            app.trigger("myGames");
            app.waitForText("status", "1 partida");
            app.click("back");
            app.waitForText("next", chapterOf(accepts ? Level::Amateur : Level::Beginner).title());
        }
    }

    void eachPersonIsOfferedTheirOwnGames() {
        const Sandbox home;
        const App app(home);
        typeWhoPlays(app, "Ana");
        app.click("play");
        app.clickMoves("1,1h");
        app.click("back");
        App::waitUntil([&] { return app.shows("resume"); });
        VERIFY_CONTAINS(app.find("resume").accessibleDescription(), "Ana contra Pelusa");
        typeWhoPlays(app, "Beto");
        QTest::qWait(50);
        QVERIFY(!app.shows("resume"));
        app.trigger("myGames");
        app.waitForText("status", "Todavía no hay");
        app.find<QCheckBox>("everybody").click();
        app.waitForText("status", "1 partida");
    }

    void thePlayersDialogFillsInKnownPeople() {
        const Sandbox home;
        enrol(home, {"Ana", "Beto", "Sofía"});
        const App app(home);
        app.click("friends");
        app.dialog();
        App::type("sofi");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        if (QApplication::activeModalWidget())
            app.dialog().accept();
        QCOMPARE(app.referee().setup().players[0],
                 decodeRoster(contentsOf(home.folder().peoplePath())).named("Sofía")->player());
    }
};

TEST_SUITE(LadderInTheWindowTest)
#include "ladder_test.moc"
