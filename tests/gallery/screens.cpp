#include "gallery/screens.h"

#include "gallery/class_screens.h"
#include "gallery/room_screens.h"
#include "people/roster/roster_format.h"
#include "storage/disk/files.h"
#include "storage/formats/match_format.h"
#include "study/course/progress.h"
#include "support/careers.h"

#include <QComboBox>
#include <QLineEdit>
#include <QTabWidget>

namespace puntigato::test {
namespace {

using App = WindowDriver;

Match midGame(const Setup& setup, int moves) {
    Match match(setup, 0);
    Random random(3);
    while (match.record.ply() < moves && !match.position().isOver())
        match.record.play(chooseMoveWithoutSearch(match.position(), Level::Easy, random));
    return match;
}

Setup sixTeams() {
    return setupOf(Game::Puntito,
                   {"Equipo Puma:rojo", "Equipo Pantera:azul", "Equipo 4B:naranja",
                    "Los Tigres del Norte:morado", "María Fernanda:turquesa", "Robi:negro:medium"},
                   {{7, 7}});
}

void showChains(App& app, const std::string& more = {}) {
    app.learn("long-chain-rule");
    app.resume(matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen + more));
}

void showReview(App& app) {
    showChains(app, greedyEnding);
    app.click("review");
    app.waitUntil([&] { return !app.shows("progress"); });
}

void showCause(App& app) {
    Match match = readMatch(fixture("coach/which-box.puntigato"));
    Table table = match.record.table();
    table.start = match.record.positionAfter(28);
    GameRecord end(table);
    for (const Ply& ply : std::span(match.record.plies()).subspan(28, 6))
        end.play(ply.move);
    match.record = end;
    app.learn("long-chain-rule");
    app.resume(match);
    app.trigger("reviewGame");
    app.waitUntil([&] { return app.shows("retry"); });
}

bool isProved(const App& app) {
    return !app.board().board()->marks().values.empty() && !app.shows("think");
}

void showNotes(App& app) {
    app.window.open(fixture("v2/analysis.puntigato"));
    for (const char* step : {"lookAtFirst", "lookOn", "laterVariation"})
        app.trigger(step);
    app.waitUntil([&] { return isProved(app); });
}

void showTab(const App& app, int index) {
    app.find<QTabWidget>("tabs", QApplication::activeModalWidget()).setCurrentIndex(index);
}

void showHistory(App& app, const Sandbox& home) {
    home.writeGame("a", encodeMatch(midGame(sixTeams(), 50)));
    home.writeGame("b", encodeMatch(matchOf(defaultSetup(Game::Gato), "1 4 2 5 3")));
    home.writeGame("c", encodeMatch(midGame(twoPeople(Game::Puntito, {{4, 4}}), 24)));
    home.writeGame("rota", "{");
    app.trigger("myGames");
    app.waitForText("status", "4");
}

void loseTwoGames(App& app, const Sandbox& home) {
    home.write("data/puntigato/games", "a file where the folder should be");
    for (const Game game : {Game::Gato, Game::Puntito}) {
        app.window.play(twoPeople(game));
        app.referee().submit(0);
    }
    app.waitUntil([&] { return app.shows("savingNotice"); });
}

void showSheets(App& app, int content) {
    app.resume(midGame(twoPeople(Game::Puntito, {{5, 5}}), 24));
    app.trigger("printSheets");
    app.find<QComboBox>("content").setCurrentIndex(content);
}

void typeColour(const App& app, const QString& text) {
    app.find<QLineEdit>("colour", &app.dialog()).setFocus();
    App::press(Qt::Key_A, Qt::ControlModifier);
    App::type(text);
}

void askWhoPlays(const App& app, const Sandbox& home, const QStringList& names) {
    enrol(home, names);
    app.click("who");
    app.dialog();
}

void playAsSofia(const App& app, const Sandbox& home) {
    askWhoPlays(app, home, {"Sofía", "Mateo"});
    App::type("sofia");
    app.click("add");
}

/// Gives Sofía two weeks of duels and some finished lessons, and opens her path.
void climb(App& app, const Sandbox& home) {
    playAsSofia(app, home);
    const Player sofia = decodeRoster(contentsOf(home.folder().peoplePath())).named("Sofía")->player();
    for (int day = 0; day < 14; ++day) {
        Match match = duelAgainst(levelsOf(ladderGame)[day / 3],
                                  day % 4 == 0 ? Duel::Result::Lost : Duel::Result::Won, sofia);
        if (day == 3 || day == 5 || day > 11)
            match.help = day == 13 ? std::set{Help::Hint, Help::Undo} : std::set{Help::Undo};
        saveOnDay(home, match, day);
    }
    for (const Chapter& chapter : chaptersOf(Path::Boxes).first(6))
        for (const Step& step : std::span(chapter.steps).first(chapter.number < 6 ? 2 : 1)) {
            for (const Exercise& exercise : std::span(step.unit()->exercises).first(2))
                app.services.people.markSolved(exercise);
            app.services.people.awardStars(step, 1 + chapter.number % maxStars);
        }
    app.trigger("path");
    app.waitForText("best", "Bigotes");
}

void finish(App& app, const Match& match) {
    app.resume(beforeLastMove(match));
    app.referee().play(app.referee().turn(), match.record.plies().back().move);
}

void loseAgain(App& app, const Sandbox& home) {
    for (int day = 1; day < Career::placementGameCount; ++day)
        saveOnDay(home, duelAgainst(Level::Learner, Duel::Result::Lost), day);
    finish(app, duelAgainst(Level::Learner, Duel::Result::Lost));
    app.waitUntil([&] { return app.shows("lesson") && app.shows("nextLevel"); });
}

// clang-format off
QList<Screen> everydayScreens() {
    return {
        {"home", [](App&, const Sandbox&) {}},
        {"home-continue", [](App& app, const Sandbox&) {
            app.services.lobby.proposeSetup(sixTeams());
            app.resume(midGame(twoPeople(Game::Puntito), 30));
            app.click("back");
            app.waitUntil([&] { return app.shows("resume"); });
        }},

        {"home-stars", [](App& app, const Sandbox& home) {
            climb(app, home);
            app.click("back");
        }},
        {"people-first", [](App& app, const Sandbox& home) {
            saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Won), 0);
            app.click("who");
        }},
        {"people-forty", [](App& app, const Sandbox& home) { askWhoPlays(app, home, fortyNames()); }},
        {"people-known", [](App& app, const Sandbox& home) {
            askWhoPlays(app, home, {"Sofía", "Sofía Ruiz", "Mateo"});
            App::type("sofia");
        }},
        {"people-trouble", [](App& app, const Sandbox& home) {
            home.write("data/puntigato/people.json", "{");
            app.click("who");
        }},
        {"person", [](App& app, const Sandbox& home) {
            saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Won), 0);
            askWhoPlays(app, home, {"Sofía", "Mateo", "Zoe"});
            app.click("edit");
            app.click("person");
        }},
        {"person-deleted", [](App& app, const Sandbox& home) {
            askWhoPlays(app, home, {"Sofía", "Mateo", "Zoe"});
            app.click("edit");
            app.click("person");
            app.click("remove", &app.dialog());
        }},
        {"path", climb},
        {"path-empty", [](App& app, const Sandbox&) { app.trigger("path"); }},
        {"path-gato", [](App& app, const Sandbox&) {
            app.trigger("path");
            app.click("gridPath");
        }},
        {"path-puzzles", [](App& app, const Sandbox&) {
            app.trigger("path");
            app.click("puzzles");
        }},
        {"ladder", [](App& app, const Sandbox&) { app.takeStep("learner"); }},
        {"ladder-won", [](App& app, const Sandbox&) {
            Match match = duelAgainst(Level::Learner, Duel::Result::Won);
            match.help = {Help::Hint};
            finish(app, match);
            app.waitUntil([&] { return app.shows("naming"); });
        }},
        {"ladder-lost", loseAgain},
        {"ladder-lost-moves", [](App& app, const Sandbox& home) {
            loseAgain(app, home);
            app.trigger("notation");
        }},
        {"gato-promoted", [](App& app, const Sandbox&) {
            app.window.play(setupOf(Game::Gato, {"Ana:rojo", "Robi:azul:random"}));
            for (Random random(1); !app.shows("nextLevel"); QTest::qWait(1)) {
                if (app.referee().position()->isOver())
                    app.referee().rematch();
                else if (app.referee().awaitsPerson())
                    app.referee().submit(chooseMoveWithoutSearch(*app.referee().position(), Level::Perfect, random));
            }
        }},
        {"puntito-alone", [](App& app, const Sandbox&) { app.click("play"); }},
        {"gato-alone", [](App& app, const Sandbox&) { app.click("play", &app.find("gato")); }},
        {"classic", [](App& app, const Sandbox&) { app.window.play(defaultSetup(Game::Classic)); }},
        {"gato-typing", [](App& app, const Sandbox&) {
            app.window.play(twoPeople(Game::Gato));
            App::type("cinco");
        }},
        {"gato-won", [](App& app, const Sandbox&) {
            app.window.play(setupOf(Game::Gato, {"Los Pumas:amarillo", "Robi:azul"}));
            for (int game = 0; game < 3; ++game) {
                if (game > 0)
                    app.referee().rematch();
                App::type(app.referee().position()->turn() == 0 ? "14253" : "415293");
            }
            app.referee().setPlayers(setupOf(Game::Gato, {"Los Pumas:amarillo", "Robi:azul:random"}).players);
        }},
        {"puntito-yellow", [](App& app, const Sandbox&) {
            app.resume(midGame(setupOf(Game::Puntito, {"Ana:amarillo", "Beto:azul"}, {{6, 6}}), 21));
        }},
        {"puntito-resigned", [](App& app, const Sandbox&) {
            app.resume(readMatch(fixture("v2/puntito.puntigato")));
        }},
        {"review-resigned", [](App& app, const Sandbox&) {
            app.resume(readMatch(fixture("v2/puntito.puntigato")));
            app.click("review");
            app.waitUntil([&] { return !app.shows("progress"); });
        }},
        {"puntito-alert", [](App& app, const Sandbox&) {
            app.resume(midGame(twoPeople(Game::Puntito), 96));
            app.referee().submit(app.referee().record().plies().front().move);
        }},
        {"puntito-projector", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 2));
            app.trigger("patterns");
            app.choose("turnLimitMenu", 4);
            app.trigger("fullScreen");
        }},
        {"puntito-zoomed", [](App& app, const Sandbox&) {
            app.resume(midGame(twoPeople(Game::Puntito, {{20, 20}}), 430));
            app.board().zoomBy(4);
        }},
        {"puntito-looking-back", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 84));
            while (app.cursor().ply() > 60)
                app.trigger("lookBack");
        }},
        {"puntito-ended", [](App& app, const Sandbox&) { app.resume(midGame(sixTeams(), 84)); }},
        {"hint", [](App& app, const Sandbox&) {
            showChains(app);
            app.click("hint");
            app.waitUntil([&] { return !app.board().board()->marks().places.empty(); });
            app.click("hint");
        }},
        {"hint-aim", [](App& app, const Sandbox&) {
            app.learn("long-chain-rule");
            app.resume(readMatch(fixture("coach/sacrifice.puntigato")));
            app.click("hint");
            app.waitUntil([&] { return !app.board().board()->marks().places.empty(); });
        }},
        {"hint-compared", [](App& app, const Sandbox&) {
            app.learn("long-chain-rule");
            app.resume(readMatch(fixture("coach/sacrifice.puntigato")));
            app.click("hint");
            app.waitUntil([&] { return !app.board().board()->marks().places.empty(); });
            app.click("hint");
        }},
        {"chains", [](App& app, const Sandbox&) {
            app.resume(midGame(twoPeople(Game::Puntito, {{6, 6}}), 29));
            app.trigger("showChains");
        }},
        {"gift-warning", [](App& app, const Sandbox&) {
            app.window.play(twoPeople(Game::Puntito, {{4, 4}}));
            app.trigger("warnOfGifts");
            app.clickMoves("1,1h 1,1v 2,1v");
        }},

        {"review", [](App& app, const Sandbox&) { showReview(app); }},
        {"review-retry", [](App& app, const Sandbox&) {
            showReview(app);
            app.click("retry");
        }},
        {"review-cause", [](App& app, const Sandbox&) { showCause(app); }},
        {"comparison", [](App& app, const Sandbox&) {
            showCause(app);
            app.click("why");
            app.click("why");
        }},
        {"review-why", [](App& app, const Sandbox&) {
            showCause(app);
            app.click("why");
        }},
        {"review-beginner", [](App& app, const Sandbox&) {
            app.resume(duelAgainst(Level::Learner, Duel::Result::Lost));
            app.click("review");
            app.waitUntil([&] { return app.shows("retry"); });
        }},
        {"analysis-graph", [](App& app, const Sandbox&) {
            app.resume(matchOf(twoPeople(Game::Puntito, {{6, 6}}),
                                       "2,1v 2,1h 5,2v 2,4h 1,4v 4,2v 1,5h 2,5h 6,1v 3,3v 2,6h 1,3v 6,2v 5,1h 3,6h 4,1h"));
            app.trigger("reviewGame");
            app.waitUntil([&] { return !app.shows("progress"); });
            app.trigger("analyse");
            app.waitUntil([&] { return !app.board().board()->marks().values.empty(); });
        }},
        {"review-of-six", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 84));
            app.click("review");
            app.waitUntil([&] { return !app.shows("progress"); });
        }},
        {"analysis", [](App& app, const Sandbox&) {
            app.resume(readMatch(fixture("coach/sacrifice.puntigato")));
            app.trigger("analyse");
            app.waitUntil([&] { return isProved(app) && app.text("reason").size() > 40; });
        }},
        {"analysis-estimates", [](App& app, const Sandbox&) {
            app.resume(matchOf(twoPeople(Game::Puntito), contentsOf(fixture("positions/estimate-9x9.txt")).split('\n').at(1).toStdString()));
            app.trigger("analyse");
            app.waitUntil([&] { return app.board().board()->marks().values.size() > 80; });
            app.click("think");
        }},
        {"analysis-notes", [](App& app, const Sandbox&) {
            showNotes(app);
            app.trigger("showChains");
        }},
        {"analysis-hidden", [](App& app, const Sandbox&) {
            showNotes(app);
            app.click("hideValues");
            app.click("highlight");
        }},
        {"analysis-positions", [](App& app, const Sandbox&) {
            app.resume(matchOf(twoPeople(Game::Classic), "1 2 3"));
            app.trigger("analyse");
            app.trigger("removeLine");
            app.waitUntil([&] { return app.shows("positions") && isProved(app); });
        }},
        {"analysis-gato", [](App& app, const Sandbox&) {
            app.resume(matchOf(twoPeople(Game::Gato), "1 2"));
            app.trigger("analyse");
            app.waitUntil([&] { return isProved(app); });
        }},
        {"analysis-of-six", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 50));
            app.trigger("analyse");
            app.waitUntil([&] { return app.shows("reason") && app.text("reason").size() > 30; });
        }},
        {"analysis-topic", [](App& app, const Sandbox&) {
            showNotes(app);
            app.click("topic");
        }},
        {"analysis-play", [](App& app, const Sandbox&) {
            showNotes(app);
            app.click("branch");
        }},
        {"exercise", [](App& app, const Sandbox&) { app.window.open(fixture("v2/exercise.puntigato")); }},
        {"editor", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 50));
            app.trigger("analyse");
            app.click("editPosition");
            App::type("2,3");
        }},
        {"editor-impossible", [](App& app, const Sandbox&) {
            app.resume(matchOf(twoPeople(Game::Classic), "1 2"));
            app.trigger("analyse");
            app.click("editPosition");
            App::type("7");
        }},
        {"import-moves", [](App& app, const Sandbox&) { app.window.open(fixture("notations/dot-to-dot-4x4.txt")); }},
        {"import-diagram", [](App& app, const Sandbox&) { app.window.open(fixture("notations/diagram-prsboxes.box")); }},
        {"import-impossible", [](App& app, const Sandbox& home) { app.window.open(home.write("a.txt", "X X X\n. O .\n. . .")); }},
        {"import-fault", [](App& app, const Sandbox& home) { app.window.open(home.write("a.txt", "1. a1-a2 2. b1-c2")); }},
        {"puntito-clock", [](App& app, const Sandbox&) {
            Setup setup = twoPeople(Game::Puntito, {{8, 8}});
            setup.start = {Start::Kind::Diamond, 2, 1};
            setup.clock = {std::chrono::minutes(10), {}};
            app.window.play(setup);
        }},
        {"puntito-timed-out", [](App& app, const Sandbox&) { app.window.open(fixture("v2/clock.puntigato")); }},
        {"puntito-paused", [](App& app, const Sandbox&) {
            app.window.play(setupOf(Game::Puntito, {"Robi:rojo:easy", "Tobi:azul:easy"}, {{6, 6}}));
            app.click("pause");
        }},
        {"path-mistakes", [](App& app, const Sandbox& home) {
            home.write("data/puntigato/progress.json", contentsOf(fixture("v2/progress.json")));
            app.trigger("path");
        }},
        {"path-trouble", [](App& app, const Sandbox& home) {
            home.write("data/puntigato/progress.json", "{");
            app.trigger("path");
        }},
        {"bin", [](App& app, const Sandbox& home) {
            app.services.saved.remove(saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Won), 0));
            app.services.people.remove(app.services.people.add("Mateo", swatches().first()));
            app.trigger("myGames");
            app.click("bin");
        }},
        {"path-start-over", [](App& app, const Sandbox& home) {
            home.write("data/puntigato/progress.json", contentsOf(fixture("v2/progress.json")));
            app.trigger("path");
            app.click("startOver");
        }},
        {"lesson", [](App& app, const Sandbox&) {
            app.click("goOn");
            app.waitUntil([&] { return !app.board().board()->marks().places.empty(); });
        }},
        {"round-finished", [](App& app, const Sandbox&) {
            const Step& round = chapters().front().round();
            for (const Exercise& puzzle : std::span(round.unit()->exercises).first(puzzlesPerRound - 1))
                app.services.people.markSolved(puzzle);
            app.takeStep(round.id);
            emit app.board().board()->moveRequested(scoringMove(*app.board().board()->state().position).value());
            app.waitUntil([&] { return app.services.careers.knowledge().isDone(round); });
        }},
        {"lesson-refuted", [](App& app, const Sandbox&) {
            app.takeStep("win");
            app.clickMoves("9");
            app.waitUntil([&] { return app.board().board()->state().position->isOver(); });
        }},
        {"puzzle-nine", [](App& app, const Sandbox&) { app.openUnit(puzzleSets().back()); }},
        {"mistakes", [](App& app, const Sandbox& home) {
            home.write("data/puntigato/progress.json", contentsOf(fixture("v2/progress.json")));
            const Progress progress(home.store());
            app.window.router().open(ExerciseRoute::to(app.services.people, progress.mistakesDue(Knowledge(), {2030, 1, 1}).value()));
        }},
        {"puzzle-solved", [](App& app, const Sandbox&) {
            const Unit& set = puzzleSets()[5];
            app.openUnit(set);
            emit app.board().board()->moveRequested(set.exercises.front().solution.front());
            app.waitUntil([&] { return app.shows("playOn"); });
        }},

        {"players", [](App& app, const Sandbox&) { app.click("friends", &app.find("classic")); }},
        {"players-friends", [](App& app, const Sandbox&) { app.click("friends"); }},
        {"players-more", [](App& app, const Sandbox&) {
            app.click("friends");
            app.click("more");
        }},
        {"players-names", [](App& app, const Sandbox& home) {
            playAsSofia(app, home);
            app.click("friends");
            app.find<QLineEdit>("name", &app.dialog()).actions().first()->trigger();
        }},
        {"players-in-play", [](App& app, const Sandbox&) {
            app.resume(midGame(sixTeams(), 2));
            app.trigger("options");
        }},
        {"players-faults", [](App& app, const Sandbox&) {
            app.resume(midGame(twoPeople(Game::Puntito), 2));
            app.trigger("options");
            app.dialog();
            App::type("Beto");
            typeColour(app, "xyz");
            app.click("preset1");
        }},
        {"players-colours", [](App& app, const Sandbox&) {
            app.click("friends", &app.find("puntito"));
            typeColour(app, "ver");
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        }},
        {"history", showHistory},
        {"history-results", [](App& app, const Sandbox& home) {
            playAsSofia(app, home);
            showHistory(app, home);
            showTab(app, 1);
        }},
        {"history-empty", [](App& app, const Sandbox&) {
            app.trigger("myGames");
            app.waitForText("status", ".");
        }},
        {"history-unsaved", [](App& app, const Sandbox& home) {
            loseTwoGames(app, home);
            app.trigger("myGames");
            app.waitForText("status", "2");
        }},
        {"sheets-blank", [](App& app, const Sandbox&) { showSheets(app, 0); }},
        {"sheets-position", [](App& app, const Sandbox&) { showSheets(app, 3); }},
        {"sheets-puzzles", [](App& app, const Sandbox&) { showSheets(app, 7); }},
        {"rules", [](App& app, const Sandbox&) { app.trigger("rules"); }},
        {"keys", [](App& app, const Sandbox&) { app.trigger("keys"); }},
        {"about", [](App& app, const Sandbox&) { app.trigger("about"); }},

        {"open", [](App& app, const Sandbox& home) {
            app.settings.setText("files/folder", QFileInfo(home.write("clase/final.puntigato", {})).path());
            app.trigger("openFile");
        }},
        {"open-failed", [](App& app, const Sandbox& home) { app.window.open(home.write("rota.puntigato", "{")); }},
        {"replace", [](App& app, const Sandbox& home) {
            home.write("final.puntigato", {});
            app.window.play(twoPeople(Game::Gato));
            app.trigger("saveAs");
            app.answerFileDialog(home.path("final"));
        }},
        {"saving-failed", loseTwoGames},
        {"quit-unsaved", [](App& app, const Sandbox& home) {
            loseTwoGames(app, home);
            app.window.close();
        }},
    };
}
// clang-format on

} // namespace

const QList<Screen>& screens() {
    static const QList<Screen> all = everydayScreens() + classScreens() + roomScreens();
    return all;
}

} // namespace puntigato::test
