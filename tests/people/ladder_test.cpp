#include "people/ladder/post_game.h"
#include "people/ladder/reaction.h"
#include "people/lobby/lobby.h"
#include "people/roster/roster_format.h"
#include "play/players/level_text.h"
#include "rules/dots/dots_position.h"
#include "rules/grid/grid_position.h"
#include "study/coach/learners.h"
#include "study/course/remedy.h"
#include "support/careers.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

using Result = Duel::Result;
using Remark = Reaction::Remark;

/// The model objects that the window uses, without the window.
struct Club {
    explicit Club(const Sandbox& home)
        : settings(home.store(), home.settingsPath()), saved(home.store()), people(home.store(), settings) {}

    Career careerOf(const QString& person) {
        QSignalSpy changed(&careers, &Careers::changed);
        careers.refresh();
        if (!changed.wait(60'000))
            throw std::runtime_error("the games were never read");
        return careers.of(person);
    }
    QString add(const QString& name, People::NamelessPlay past = People::NamelessPlay::NotInherited) {
        return people.add(name, swatches()[1], past);
    }
    Referee& referee() const { return games.lastGame()->referee(); }
    QString starter() const {
        return referee().setup().players[referee().record().table().first].name.text();
    }
    void moveOnce() const { referee().submit(referee().position()->legalMoves().front()); }

    Settings settings;
    SavedGames saved;
    OpenGames games{saved, Random(1)};
    People people;
    Careers careers{games, people};
    Lobby lobby{games, people, settings};
};

int starsOf(const Match& match) {
    const auto duel = duelOf(decodeMatch(encodeMatch(match)));
    return duel ? duel->stars() : -1;
}

Player typedAs(const QString& name) {
    return {Name(name), swatches()[0], std::nullopt};
}

GameRecord anyGameOfTwo(Random& random) {
    Table table = anyTable(random);
    table.seats = 2;
    table.first = 0;
    GameRecord record(table);
    playAtRandom(record, random);
    return record;
}

// The helpers below use only the rules, and share no code with the coach.

bool canScore(const Position& position) {
    return std::ranges::any_of(position.legalMoves(), [&](Move move) {
        return position.after(move)->score(position.turn()) > position.score(position.turn());
    });
}

bool avoidsAGift(const GameRecord& record, int ply) {
    const Position& before = *record.positionAfter(ply);
    return !canScore(*record.positionAfter(ply + 1)) &&
           std::ranges::any_of(before.legalMoves(), [&](Move move) { return canScore(*before.after(move)); });
}

bool stopsAWin(const GameRecord& record, int ply) {
    const auto [move, seat, points] = record.plies()[ply];
    grid::Board board = record.positionAfter(ply)->as<GridPosition>().board();
    board.at(move / 3).at(move % 3) = grid::signOf(1 - seat);
    return victoryFor(board, grid::signOf(1 - seat));
}

/// What the seat scored in each of its turns.
QList<int> haulsOf(const GameRecord& record, Seat seat, int plies) {
    QList<int> hauls{0};
    for (int ply = 0; ply < plies; ++ply) {
        if (record.plies()[ply].seat != seat)
            continue;
        if (ply > 0 && record.plies()[ply - 1].seat != seat)
            hauls << 0;
        hauls.last() += record.positionAfter(ply + 1)->score(seat) - record.positionAfter(ply)->score(seat);
    }
    return hauls;
}

template <typename Test>
int countPlies(const GameRecord& record, Seat seat, int plies, Test test) {
    int count = 0;
    for (int ply = 0; ply < plies; ++ply)
        count += record.plies()[ply].seat == seat && test(ply) ? 1 : 0;
    return count;
}

int boxesPassedOver(const GameRecord& record, Seat seat, int plies) {
    return countPlies(record, seat, plies, [&](int ply) {
        return record.plies()[ply].points == 0 && canScore(*record.positionAfter(ply));
    });
}

} // namespace

class LadderTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardGrowsFromFourByFour() {
        const auto levels = levelsOf(ladderGame);
        QCOMPARE(duelBoardOf(ladderGame, levels.front()), (BoardSize{4, 4}));
        QCOMPARE(duelBoardOf(ladderGame, levels.back()), (BoardSize{9, 9}));
        QVERIFY(std::ranges::is_sorted(levels, {},
                                       [](Level level) { return duelBoardOf(ladderGame, level).width; }));
    }

    void everyLevelIsACatOfItsOwn() {
        QSet<QString> texts;
        for (const Game game : {Game::Gato, Game::Puntito}) {
            for (const Level level : levelsOf(game)) {
                texts << catName(level) << catDescription(level);
                QCOMPARE(findLevel(game, catName(level).toUpper()), level);
            }
        }
        QCOMPARE(texts.size(),
                 2 * std::ssize(levelsOf(Game::Gato)) + 2 * std::ssize(levelsOf(Game::Puntito)));
    }

    // This file was written by the program, and must open for ever.
    void aSavedDuelKeepsItsPerson() {
        const Match match = readMatch(fixture("v2/ladder.puntigato"));
        QCOMPARE(match.setup.players[0],
                 decodeRoster(contentsOf(fixture("v2/people.json"))).people.last().player());
        QCOMPARE(starsOf(match), 3);
    }

    void eachKindOfHelpCostsAStar() {
        const Match won = duelAgainst(Level::Medium, Result::Won);
        const Move last = won.record.plies().back().move;
        const auto starsAfter = [&](const std::function<void(Referee&)>& before,
                                    const std::function<void(Referee&)>& after = {}) {
            Referee referee{Random(1)};
            const Referee::Pause noMachine(referee);
            referee.resume(beforeLastMove(won));
            before(referee);
            referee.play(referee.turn(), last);
            if (after)
                after(referee);
            return starsOf(referee.match());
        };
        const auto nothing = [](Referee&) {};
        const auto hint = [](Referee& referee) { referee.recordHelpUsed(Help::Hint); };
        const auto replay = [&](Referee& referee) {
            referee.undo();
            while (!referee.position()->isOver())
                referee.play(referee.turn(), won.record.plies()[referee.record().ply()].move);
        };
        QCOMPARE(starsAfter(nothing), 3);
        QCOMPARE(starsAfter(hint), 2);
        QCOMPARE(starsAfter(nothing, replay), 2);
        QCOMPARE(starsAfter(hint, replay), 1);
        QCOMPARE(starsAfter([](Referee& referee) { referee.startCopyUpTo(referee.record().ply()); }), 2);
        // Undoing or asking for a hint after the game has ended costs no stars.
        QCOMPARE(starsAfter(nothing,
                            [&](Referee& referee) {
                                referee.undo();
                                hint(referee);
                            }),
                 3);
        QCOMPARE(starsAfter([](Referee& referee) {
                     QList<Player> players = referee.setup().players;
                     players.last().level = Level::Beginner;
                     referee.setPlayers(players);
                 }),
                 -1);
    }

    void onlyAFairWinEarnsStars() {
        QCOMPARE(starsOf(duelAgainst(Level::Easy, Result::Lost)), 0);
        QCOMPARE(starsOf(duelAgainst(Level::Easy, Result::Drawn)), 0);
        Match small = duelAgainst(Level::Beginner, Result::Won);
        small.setup.players.last().level = Level::Master;
        QCOMPARE(starsOf(small), -1);
        QCOMPARE(starsOf(matchOf(setupOf(Game::Gato, {"Ana:rojo", "C:azul:perfect"}), "1 5 9 2 8 7 3 6 4")),
                 3);
    }

    void aCareerIsWorkedOutFromTheFiles() {
        const Sandbox home;
        Match helped = duelAgainst(Level::Learner, Result::Won);
        helped.help = {Help::Hint};
        saveOnDay(home, duelAgainst(Level::Beginner, Result::Won), 1);
        const QString last = saveOnDay(home, helped, 2);
        home.writeGame("copy", contentsOf(last));
        home.writeGame("broken", "{");
        for (const int day : {0, 3, 4})
            saveOnDay(home, duelAgainst(Level::Learner, Result::Lost), day);
        Club club(home);
        const Career career = club.careerOf({});
        QCOMPARE(career.duels.size(), 5);
        QCOMPARE(career.stars(), (std::map<Level, int>{{Level::Beginner, 3}, {Level::Learner, 2}}));
        QCOMPARE(club.careers.knowledge().chapter(Path::Boxes).cat, Level::Apprentice);
        QCOMPARE(career.lossesInARow(Level::Learner), 2);

        QVERIFY(QFile::remove(last) && QFile::remove(home.folder().gamesPath() + "/copy.puntigato"));
        QCOMPARE(club.careerOf({}).wins(Level::Learner), 0);
    }

    void deletingAGameLeavesItsStarsWithItsPlayer() {
        const Sandbox home;
        QString ana;
        {
            Club club(home);
            ana = club.add("Ana");
            const Player player = club.people.roster().withId(ana)->player();
            club.people.choose(club.add("Beto"));
            Match helped = duelAgainst(Level::Learner, Duel::Result::Won, player);
            helped.help = {Help::Hint};
            saveOnDay(home, helped, 1);
            club.saved.remove(saveOnDay(home, duelAgainst(Level::Learner, Duel::Result::Won, player), 0));
            club.saved.remove(saveOnDay(home, duelAgainst(Level::Easy, Duel::Result::Lost, player), 2));
            club.saved.remove(home.writeGame("broken", "{"));
            QCOMPARE(club.careers.knowledge().stars(), 0);
        }
        Club nextDay(home);
        nextDay.people.choose(ana);
        QCOMPARE(nextDay.careerOf(ana).stars().at(Level::Learner), 2);
        QCOMPARE(nextDay.careers.knowledge().stars(), 3);
    }

    void starsOutlastAGameThatIsUndoneAndLost() {
        for (const bool wasWonEarlier : {false, true}) {
            const Sandbox home;
            const Match won = duelAgainst(Level::Learner, Result::Won);
            const QString path = saveOnDay(home, wasWonEarlier ? won : beforeLastMove(won), 0);
            {
                Club club(home);
                club.games.open(path);
                if (!wasWonEarlier)
                    QVERIFY(!club.referee().play(club.referee().turn(), won.record.plies().back().move));
                club.referee().undo();
                QVERIFY(club.referee().resign());
                club.saved.waitForDisk();
            }
            Club nextDay(home);
            QCOMPARE(nextDay.careerOf({}).wins(Level::Learner), 0);
            QCOMPARE(nextDay.careers.knowledge().stars(), 3);
        }
    }

    void gamesFollowTheirPersonThroughEveryChange() {
        const Sandbox home;
        saveOnDay(home, duelAgainst(Level::Beginner, Result::Won), 0);
        saveOnDay(home, duelAgainst(Level::Novice, Result::Won, typedAs("beto")), 1);
        Club club(home);
        const auto winsOf = [&](const QString& person) {
            return static_cast<int>(club.careerOf(person).duels.size());
        };
        QCOMPARE(winsOf({}), 2);

        const QString ana = club.add("Ana", People::NamelessPlay::Inherited);
        QCOMPARE(winsOf(ana), 2);
        const QString beto = club.add("Beto");
        club.people.edit(beto, "Roberto", swatches()[0], People::NamelessPlay::NotInherited);
        saveOnDay(home, duelAgainst(Level::Easy, Result::Won, club.people.roster().withId(beto)->player()),
                  2);
        saveOnDay(home, duelAgainst(Level::Easy, Result::Won), 100'000);
        QCOMPARE((QList{winsOf(ana), winsOf(beto), winsOf({})}), (QList{1, 2, 1}));

        club.people.merge(beto, ana);
        QCOMPARE(winsOf(ana), 3);
        club.people.undo();
        club.people.remove(beto);
        QCOMPARE(winsOf(club.add("Roberto")), 0);
        QCOMPARE(home.folder().savedGamePaths().size(), 4);
    }

    // Three games can tell only eight strengths apart, and there are fifteen, so a player may be placed one
    // chapter too low.
    void threeGamesFindTheNeighbourhoodOfAnyPlayer() {
        const auto cats = levelsOf(ladderGame);
        for (int catsBeaten = 0; catsBeaten <= std::ssize(cats); ++catsBeaten) {
            Career career;
            for (auto rival = career.catToSkipTo(); rival; rival = career.nextPlacementCat())
                career.duels << Duel{{},
                                     defaultSetup(ladderGame),
                                     0,
                                     *rival,
                                     levelIndexOf(ladderGame, *rival) < catsBeaten ? Result::Won
                                                                                   : Result::Lost,
                                     {}};
            QVERIFY(career.duels.size() <= Career::placementGameCount);
            const int chaptersPassed = Knowledge({}, {}, career.stars()).chapter(Path::Boxes).number - 1;
            QVERIFY2(chaptersPassed <= catsBeaten && chaptersPassed >= catsBeaten - 1,
                     qPrintable(QString::number(catsBeaten)));
        }
    }

    void whatACatSaysIsTrueAndRare() {
        Random random(3);
        QMap<Remark, int> heard;
        for (int game = 0; game < 300; ++game) {
            const GameRecord record = anyGameOfTwo(random);
            const Seat cat = game % 2;
            QList<Remark> made;
            std::optional<Remark> standing;
            for (int ply = record.compulsoryMoveCount(); ply <= record.size(); ++ply) {
                const Reaction reaction = reactionOf(record, ply, cat);
                const auto remark = reaction.remark;
                if (std::exchange(standing, remark) == remark || !remark)
                    continue;
                QVERIFY(!made.contains(*remark));
                made << *remark;
                ++heard[*remark];
                const auto outcome = record.positionAfter(ply)->outcome();
                switch (*remark) {
                case Remark::BigCapture:
                    QVERIFY(reaction.boxes >= 3 && haulsOf(record, 1 - cat, ply).last() == reaction.boxes);
                    break;
                case Remark::OverlookedBox:
                    QVERIFY(boxesPassedOver(record, cat, ply) > boxesPassedOver(record, cat, ply - 1));
                    break;
                case Remark::Blocked:
                    QVERIFY(record.plies()[ply - 1].seat != cat && stopsAWin(record, ply - 1));
                    break;
                case Remark::Lost: QCOMPARE(outcome, Outcome{{1 - cat}}); break;
                case Remark::Drew: QCOMPARE(outcome, (Outcome{{0, 1}})); break;
                case Remark::Won: QCOMPARE(outcome, Outcome{{cat}}); break;
                }
            }
        }
        QCOMPARE(heard.size(), 6);
    }

    void praiseIsTrue() {
        Random random(6);
        QSet<QString> kinds;
        for (int game = 0; game < 900; ++game) {
            const GameRecord record = anyGameOfTwo(random);
            const int plies = record.size();
            const QString praise = praiseOf(record, 1);
            const int number = QString(praise).remove(QRegularExpression("\\D")).toInt();
            const int score = record.position()->score(1);
            kinds << praise.left(6) + (praise.contains("turno") ? "!" : "");
            if (praise.contains("en un solo turno"))
                QCOMPARE(number, std::ranges::max(haulsOf(record, 1, plies)));
            else if (praise.startsWith("Cerraste"))
                QCOMPARE(number, score);
            else if (praise.startsWith("No se te escapó"))
                QVERIFY(score > 0 && boxesPassedOver(record, 1, plies) == 0);
            else if (praise.startsWith("Encontraste"))
                QCOMPARE(number,
                         countPlies(record, 1, plies, [&](int ply) { return avoidsAGift(record, ply); }));
            else if (praise.startsWith("Bloqueaste"))
                QCOMPARE(std::max(1, number),
                         countPlies(record, 1, plies, [&](int ply) { return stopsAWin(record, ply); }));
            else if (praise.startsWith("Estuviste"))
                QVERIFY(countPlies(record, 1, plies, [&](int ply) {
                            const PositionPtr& now = record.positionAfter(ply + 1);
                            return now->isOver() ? record.plies()[ply].points > 0
                                                 : std::ranges::any_of(now->legalMoves(), [&](Move move) {
                                                       return victoryFor(
                                                           withMark(now->as<GridPosition>().board(),
                                                                    grid::Square::of(move), grid::Cell::O),
                                                           grid::Cell::O);
                                                   });
                        }) > 0);
            else
                QCOMPARE(praise, "Jugaste hasta el final.");
        }
        QCOMPARE(kinds.size(), 7);
    }

    void aLossLeadsToTheLessonOnItsMistake_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("lesson");
        QTest::newRow("took too many")
            << QString::fromStdString(twoChainsOneOpen + greedyEnding) << "El gran truco: dejar dos";
        QTest::newRow("left a chain")
            << QString::fromStdString(twoChainsOneOpen + " 1,2v") << "Tu primer cuadrado";
    }

    void aLossLeadsToTheLessonOnItsMistake() {
        QFETCH(const QString, moves);
        QFETCH(const QString, lesson);
        const Match match = matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen);
        Table table = match.record.table();
        table.start = match.record.position();
        GameRecord record(table);
        playAll(record, moves.toStdString().substr(twoChainsOneOpen.size()));
        const coach::Review review = coach::Coach().review(record, {});
        QCOMPARE(lessonForReview(record, review, pliesOf(record, 0))->title(), lesson);
        QCOMPARE(lessonForReview(record, review, pliesOf(record, 1)), nullptr);
    }

    void aLossLeadsToItsIdeaOnlyIfThatHasBeenMet() {
        for (const bool hasMet : {false, true}) {
            const Sandbox home;
            if (hasMet)
                saveOnDay(home, duelAgainst(Level::Medium, Result::Won), 0);
            Club club(home);
            club.careerOf({});
            const QuickReview quickReview(club.games, club.people);
            const Match lost = duelAgainst(Level::Novice, Result::Lost);
            const GamePtr game = club.games.start(beforeLastMove(lost));
            const PostGame postGame(game->referee(), club.careers, quickReview);
            game->referee().play(game->referee().turn(), lost.record.plies().back().move);
            QTRY_VERIFY_WITH_TIMEOUT(
                quickReview.recommendedLessonFor(game->match(), club.careers.knowledge().stage()), 60'000);
            QCOMPARE(postGame.stepToStudy(), hasMet ? stepOf(*quickReview.recommendedLessonFor(
                                                          game->match(), club.careers.knowledge().stage()))
                                                    : &chapters().front().steps.front());
        }
    }

    void aThreatLeftUnblockedLeadsToTheLessonOnBlocking() {
        const GameRecord record = matchOf(twoPeople(Game::Classic), "2 1 4 7 6 8 3 9").record;
        QCOMPARE(lessonForReview(record, coach::Coach().review(record, {}), pliesOf(record, 1))->title(),
                 "Bloquear");
    }

    void whoeverIsPlayingTakesThePersonsSeat() {
        const Sandbox home;
        Club club(home);
        club.people.choose(club.add("Bigotes"));
        for (const Game game : allGames) {
            const Setup setup = club.lobby.play(game, defaultLevel(game))->match().setup;
            const Seat seat = 1 - profileOf(game).machineSeat;
            QCOMPARE(setup.players[seat], club.people.current()->player());
            QCOMPARE(setup.players[1 - seat].level, defaultLevel(game));
            // Decoding refuses a set-up in which names or colours clash, so this shows that none do.
            QCOMPARE(decodeMatch(encodeMatch(Match(setup, 0))).setup, setup);
        }

        Setup chosen = club.lobby.setupOf(Game::Puntito);
        chosen.board = {5, 5};
        chosen.players[1].level = Level::Easy;
        chosen.players[0].colour = colourNamed("verde");
        club.lobby.playAndRemember(chosen);
        QCOMPARE(club.people.current()->colour, colourNamed("verde"));
        club.people.choose({});
        QCOMPARE(club.lobby.setupOf(Game::Puntito).board, (BoardSize{5, 5}));
        QCOMPARE(club.lobby.setupOf(Game::Puntito).players[0].name, Name(Name::Default::Person));

        const Setup teams = setupOf(Game::Puntito, {"Pumas:rojo", "bigotes:azul"});
        club.lobby.playAndRemember(teams);
        QCOMPARE(club.referee().setup().players[1].person, club.people.roster().people.first().id);
        club.people.choose(club.add("Ana"));
        QCOMPARE(club.lobby.setupOf(Game::Puntito), club.referee().setup());
    }

    void twoPeopleTakeTurnsAtStartingFromDayToDay() {
        for (const Game game : {Game::Puntito, Game::Classic}) {
            const Sandbox home;
            enrol(home, {"Ana", "Beto"});
            QStringList starters;
            for (int day = 0; day < 2; ++day) {
                Club club(home);
                club.people.choose(club.people.roster().named("Ana")->id);
                for (int round = 0; round < 3; ++round) {
                    if (round == 1)
                        club.referee().rematch();
                    else
                        club.lobby.playAndRemember(twoPeople(game));
                    starters << club.starter();
                    club.moveOnce();
                }
                club.lobby.noteWhoStartsNext();
            }
            QCOMPARE(starters.join(' '), "Ana Beto Ana Beto Ana Beto");
        }
    }

    void aRematchThatNobodyPlayedKeepsItsStarter() {
        const Sandbox home;
        Club club(home);
        club.lobby.playWithoutRemembering(club.lobby.setupOf(Game::Puntito));
        club.moveOnce();
        club.referee().rematch();
        club.lobby.playWithoutRemembering(club.lobby.setupOf(Game::Puntito));
        QCOMPARE(club.starter(), "Jugador 2");
    }

    void winsStayWithPeopleWhoChangeSeats() {
        Referee referee{Random(1)};
        referee.start(twoPeople(Game::Classic));
        submitAll(referee, "1 2 3 8");
        referee.rematch();
        QCOMPARE(referee.setup().players[1].name.text(), "Ana");
        QCOMPARE((QList{referee.tally().wins(0), referee.tally().wins(1)}), (QList{0, 1}));
    }
};

TEST_SUITE(LadderTest)
#include "ladder_test.moc"
