#include "engine/levels.h"
#include "support/games.h"
#include "support/suite.h"

#include <algorithm>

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

/// What a greedy next player takes, by the rules alone.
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
        GameRecord record({Game::Puntito, {2 + random.below(5), 2 + random.below(5)}, 2 + game % 5, 0});
        while (!record.position()->isOver()) {
            const Move move = chooseMove(*record.position(), level, random);
            check(*record.position(), move);
            QVERIFY(!record.play(move));
        }
    }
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
                    record.play(now->turn() == 0 ? chooseMove(*now, Level::Beginner, random)
                                                 : anyCapture(*now).value_or(random.pick(now->legalMoves())));
                lost += record.position()->outcome() == Outcome{{1}} ? 1 : 0;
            }
            QVERIFY(lost >= 70);
        }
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
        QVERIFY(overGenerous > 0); // Or it would be medium.
    }

    void mediumGivesAwayTheLeast() {
        watch(Level::Medium, [&](const Position& position, Move move) {
            if (anyCapture(position))
                QVERIFY(captures(position, move));
            else
                QCOMPARE(givenAway(position, move), leastGivenAway(position));
        });
    }
};

TEST_SUITE(CasualPlayersTest)
#include "casual_players_test.moc"
