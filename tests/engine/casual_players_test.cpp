#include "engine/engine.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/machines.h"
#include "support/suite.h"

#include <algorithm>
#include <map>
#include <set>

using namespace puntigato;
using namespace puntigato::test;

namespace {

bool captures(const Position& position, Move move) {
    return position.after(move)->score(position.turn()) > position.score(position.turn());
}

std::optional<Move> anyCapture(const Position& position) {
    for (const Move move : position.legalMoves())
        if (captures(position, move))
            return move;
    return std::nullopt;
}

/// How many boxes the next player can take after the move, counted with only the rules.
int givenAway(const Position& position, Move move) {
    PositionPtr next = position.after(move);
    const Seat taker = next->turn();
    while (const auto capture = anyCapture(*next))
        next = next->after(*capture);
    return next->score(taker) - position.score(taker);
}

int leastGivenAway(const Position& position) {
    int least = INT_MAX;
    for (const Move move : position.legalMoves())
        least = std::min(least, givenAway(position, move));
    return least;
}

/// Calls `check` with each position of some games at this level, and the move that was chosen.
template <typename Check>
void watch(Level level, Check check) {
    Random random(21);
    for (int game = 0; game < 25 && !QTest::currentTestFailed(); ++game) {
        GameRecord record({Game::Puntito, {2 + random.below(7), 2 + random.below(7)}, 2 + game % 5, 0});
        while (!record.position()->isOver()) {
            const Move move = chooseMoveWithoutSearch(*record.position(), level, random);
            check(*record.position(), move);
            QVERIFY(!record.play(move));
        }
    }
}

/// A box as it looks from one of its free sides.
struct Sight {
    int sides;
    bool onEdge;
    bool facesLine; ///< The opposite side is drawn.
    bool ownBehind;
    bool ownNextDoor;
};

std::vector<Sight> sightsFrom(const Position& position, Move move) {
    const auto& board = position.as<DotsPosition>();
    const dots::Lattice& lattice = board.lattice();
    const dots::Line line = lattice.line(move);
    const int dx = line.direction == dots::Direction::Vertical ? 1 : 0;
    const int dy = 1 - dx;
    const auto isOwn = [&](dots::Box box) {
        return box != dots::outside && board.boxOwner(box) == board.turn();
    };
    std::vector<Sight> sights;
    for (const int way : {1, -1}) {
        const dots::Dot corner = way == 1 ? line.from : dots::Dot{line.from.x - dx, line.from.y - dy};
        if (lattice.box(corner) == dots::outside)
            continue;
        const auto boxAt = [&](int x, int y) { return lattice.box({corner.x + x, corner.y + y}); };
        const std::array neighbours{boxAt(1, 0), boxAt(-1, 0), boxAt(0, 1), boxAt(0, -1)};
        const Move opposite =
            lattice.move({{line.from.x + way * dx, line.from.y + way * dy}, line.direction});
        sights.push_back({board.sidesDrawn(boxAt(0, 0)), std::ranges::count(neighbours, dots::outside) > 0,
                          board.lineOwner(opposite).has_value(), isOwn(boxAt(way * dx, way * dy)),
                          std::ranges::any_of(neighbours, isOwn)});
    }
    return sights;
}

using Sees = bool (*)(const Sight&);

bool seesAll(const Sight& /*box*/) {
    return true;
}

bool touches(const Position& position, Move move, int sides, Sees sees = seesAll) {
    return std::ranges::any_of(sightsFrom(position, move),
                               [&](const Sight& box) { return box.sides == sides && sees(box); });
}

int safeLinesIn(const Position& position) {
    return static_cast<int>(std::ranges::count_if(position.legalMoves(), [&](Move move) {
        return !touches(position, move, 2) && !touches(position, move, 3);
    }));
}

struct Oversights {
    int boxes = 0;
    int thirdSides = 0;
};

/// Checks that the level takes every box that it `notices`. Otherwise the level must not draw the third side
/// of a box that it `fears`, unless it has no other move. Returns what the level overlooked.
Oversights checkSight(Level level, Sees notices, Sees fears) {
    Oversights overlooked;
    watch(level, [&](const Position& position, Move move) {
        const std::vector<Move> moves = position.legalMoves();
        const auto takes = [&](Move line) { return touches(position, line, 3, notices); };
        const auto looksSafe = [&](Move line) { return !touches(position, line, 2, fears); };
        if (std::ranges::any_of(moves, takes))
            QVERIFY(takes(move));
        else if (std::ranges::any_of(moves, looksSafe))
            QVERIFY(looksSafe(move));
        if (captures(position, move))
            return;
        overlooked.boxes += anyCapture(position) ? 1 : 0;
        overlooked.thirdSides += touches(position, move, 2) && safeLinesIn(position) > 0 ? 1 : 0;
    });
    return overlooked;
}

/// How many boxes the level leaves on offer when its turn ends, if it had to open nothing.
int boxesLeftBy(Level level, PositionPtr position) {
    Engine engine;
    Random random(3);
    while (anyCapture(*position)) {
        const Move move = engine.think(*position, level, random).move;
        if (!captures(*position, move))
            return givenAway(*position, move);
        position = position->after(move);
    }
    return 0;
}

/// Four boxes of a loop are on offer, and the only way to win is to leave them.
PositionPtr loopOnTheEdge() {
    return puntitoAfter({4, 4}, "2,4h 3,4h 4,2v 1,1h 3,2v 1,1v 1,2v 4,1v 3,1v 1,3h 4,3v 1,4h 2,3h 2,1h 1,2h");
}

/// Like `loopOnTheEdge`, but the loop is in the middle of the board, with a loop of twelve around it.
PositionPtr loopInTheMiddle() {
    return puntitoAfter({5, 5},
                        "1,1h 2,1h 3,1h 4,1h 1,5h 2,5h 3,5h 4,5h 1,1v 1,2v 1,3v 1,4v 5,1v 5,2v 5,3v 5,4v "
                        "2,2h 3,2h 2,4h 3,4h 2,2v 2,3v 4,2v 4,3v 2,3h");
}

/// A position with `linesLeft` free lines, from a game between two `medium` players, who do not plan ahead.
PositionPtr plainPosition(BoardSize board, std::size_t linesLeft, Random& random) {
    PositionPtr position = puntitoAfter(board, "");
    while (position->legalMoves().size() > linesLeft)
        position = position->after(chooseMoveWithoutSearch(*position, Level::Medium, random));
    return position;
}

} // namespace

class CasualPlayersTest : public QObject {
    Q_OBJECT

private slots:
    void beginnerTakesSomeBoxesAndOverlooksOthers() {
        int offered = 0;
        int taken = 0;
        watch(Level::Beginner, [&](const Position& position, Move move) {
            offered += anyCapture(position) ? 1 : 0;
            taken += captures(position, move) ? 1 : 0;
        });
        QVERIFY(taken > offered * 4 / 10);
        QVERIFY(taken < offered * 8 / 10);
    }

    void beginnerLosesToAChildWhoTakesWhatIsOffered() {
        Random random(2);
        for (const int side : {6, 9}) {
            int lost = 0;
            for (int game = 0; game < 100; ++game) {
                GameRecord record({Game::Puntito, {side, side}, 2, game % 2});
                for (PositionPtr now = record.position(); !now->isOver(); now = record.position())
                    record.play(now->turn() == 0 ? chooseMoveWithoutSearch(*now, Level::Beginner, random)
                                                 : anyCapture(*now).value_or(random.pick(now->legalMoves())));
                lost += record.position()->outcome() == Outcome{{1}} ? 1 : 0;
            }
            QVERIFY(lost >= 70);
        }
    }

    void noviceLosesAChainAtABendAndIsCarefulOnlyAtTheEdge() {
        const auto [boxes, thirdSides] = checkSight(
            Level::Novice, [](const Sight& box) { return box.ownBehind || !box.ownNextDoor; },
            [](const Sight& box) { return box.onEdge; });
        QVERIFY(boxes > 0);
        QVERIFY(thirdSides > 0);
    }

    void learnerOverlooksAThirdSideBetweenParallelLines() {
        const auto [boxes, thirdSides] = checkSight(
            Level::Learner, [](const Sight& box) { return box.onEdge || box.ownNextDoor; },
            [](const Sight& box) { return box.facesLine; });
        QVERIFY(boxes > 0);
        QVERIFY(thirdSides > 0);
    }

    void apprenticeAvoidsThirdSidesButMissesBoxesInTheMiddle() {
        const auto [boxes, thirdSides] = checkSight(
            Level::Apprentice, [](const Sight& box) { return box.onEdge || box.ownNextDoor; }, seesAll);
        QVERIFY(boxes > 0);
        QCOMPARE(thirdSides, 0);
    }

    void easyTakesBoxesAndAvoidsThirdSides() {
        int overGenerous = 0;
        watch(Level::Easy, [&](const Position& position, Move move) {
            if (anyCapture(position))
                QVERIFY(captures(position, move));
            else if (const int least = leastGivenAway(position); least == 0)
                QCOMPARE(givenAway(position, move), 0);
            else if (givenAway(position, move) > least)
                ++overGenerous;
        });
        QVERIFY(overGenerous > 0); // This is what sets `easy` apart from `medium`.
    }

    void amateurTellsOnlyALoneBoxFromMore() {
        int overGenerous = 0;
        watch(Level::Amateur, [&](const Position& position, Move move) {
            if (anyCapture(position) || safeLinesIn(position) > 0)
                return;
            if (const int least = leastGivenAway(position); least == 1)
                QCOMPARE(givenAway(position, move), least);
            else if (givenAway(position, move) > least)
                ++overGenerous;
        });
        QVERIFY(overGenerous > 0);
    }

    void mediumGivesAwayTheLeast() {
        watch(Level::Medium, [&](const Position& position, Move move) {
            if (anyCapture(position))
                QVERIFY(captures(position, move));
            else
                QCOMPARE(givenAway(position, move), leastGivenAway(position));
        });
    }

    void craftyLeavesTwoButNeverFour() {
        QCOMPARE(boxesLeftBy(Level::Medium, puntitoAfter({6, 3}, twoChainsOneOpen)), 0);
        QCOMPARE(boxesLeftBy(Level::Crafty, puntitoAfter({6, 3}, twoChainsOneOpen)), 2);
        QCOMPARE(boxesLeftBy(Level::Crafty, loopOnTheEdge()), 0);
        QCOMPARE(boxesLeftBy(Level::Crafty, loopInTheMiddle()), 0);
        int tricks = 0;
        watch(Level::Crafty, [&](const Position& position, Move move) {
            if (!anyCapture(position)) {
                QCOMPARE(givenAway(position, move), leastGivenAway(position));
            } else if (!captures(position, move)) {
                QCOMPARE(position.seatCount(), 2);
                QCOMPARE(givenAway(position, move), 2);
                ++tricks;
            }
        });
        QVERIFY(tricks > 0);
    }

    void cleverLeavesFourOnlyAwayFromTheEdge() {
        for (const PositionPtr& loop : {loopOnTheEdge(), loopInTheMiddle()}) {
            for (const Move best : Enumeration(*loop).bestMoves(*loop))
                QVERIFY(!captures(*loop, best));
            QCOMPARE(boxesLeftBy(Level::Skilled, loop), 4);
        }
        QCOMPARE(boxesLeftBy(Level::Clever, puntitoAfter({6, 3}, twoChainsOneOpen)), 2);
        QCOMPARE(boxesLeftBy(Level::Clever, loopInTheMiddle()), 4);
        QCOMPARE(boxesLeftBy(Level::Clever, loopOnTheEdge()), 0);
    }

    void latePlannersPlayLikeEasyUntilFewSafeLinesAreLeft() {
        Engine engine;
        Random random(7);
        for (const auto& [level, few] :
             {std::pair(Level::Clever, 7), {Level::Skilled, 8}, {Level::Advanced, 12}}) {
            std::set<int> seen;
            for (int game = 0; game < 20; ++game) {
                for (PositionPtr now = puntitoAfter({6, 6}, ""); safeLinesIn(*now) >= few;) {
                    Random same = random;
                    const Move plain = chooseMoveWithoutSearch(*now, Level::Easy, same);
                    const Analysis analysis = engine.think(*now, level, random);
                    QCOMPARE(analysis.nodes > 0, safeLinesIn(*now) == few);
                    QVERIFY(analysis.nodes > 0 || analysis.move == plain);
                    seen.insert(safeLinesIn(*now));
                    now = now->after(plain);
                }
            }
            QVERIFY(seen.contains(few) && seen.contains(few + 1));
        }
    }

    void latePlannersFindTheBestLineOfASmallEnding() {
        Engine engine;
        Random random(8);
        int missedByCrafty = 0;
        for (int game = 0; game < 30; ++game) {
            const PositionPtr ending = plainPosition({4, 4}, 13, random);
            if (anyCapture(*ending) || safeLinesIn(*ending) > 7)
                continue;
            const Enumeration truth(*ending);
            const auto lostBy = [&](Level level) {
                return truth.value(*ending) -
                       truth.valueOf(*ending, engine.think(*ending, level, random).move);
            };
            for (const Level level : {Level::Clever, Level::Skilled, Level::Advanced})
                QCOMPARE(lostBy(level), 0);
            missedByCrafty += lostBy(Level::Crafty) > 0 ? 1 : 0;
        }
        QVERIFY(missedByCrafty > 0);
    }

    void championSeesFurtherThanExpertButRemembersNothing() {
        Engine engine;
        Random random(9);
        std::map<Level, int> proved;
        for (int game = 0; game < 20; ++game) {
            const PositionPtr position = plainPosition({6, 6}, 39, random);
            const auto think = [&](Level level) {
                Random same = random;
                return engine.think(*position, level, same, {.nodes = 100'000, .capturesAtOnce = false});
            };
            for (const Level level : {Level::Expert, Level::Champion, Level::Master})
                proved[level] += think(level).exact ? 1 : 0;
            const std::int64_t nodes = think(Level::Champion).nodes;
            QCOMPARE(think(Level::Champion).nodes, nodes);
        }
        QVERIFY(proved[Level::Expert] < proved[Level::Champion]);
        QVERIFY(proved[Level::Champion] < proved[Level::Master]);
    }

    void eachLevelThatDoesNotSearchBeatsTheOneBelow() {
        const auto levels = levelsOf(Game::Puntito);
        for (std::size_t upper = 1; !usesSearch(levels[upper]); ++upper) {
            const double score = scoreOf(levels[upper], levels[upper - 1], {6, 6}, 2, 1000);
            QVERIFY2(score > 0.55 && score < 0.9, std::string(idOf(levels[upper])).c_str());
        }
    }
};

TEST_SUITE(CasualPlayersTest)
#include "casual_players_test.moc"
