#include "engine/coach/coach.h"
#include "support/games.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

int leadOf(Seat seat, const Position& position) {
    return position.score(seat) - position.score(1 - seat);
}

/// The seat's lead at the end, by plain minimax over the rules.
int finalLead(Seat seat, const Position& position) {
    std::optional<int> best;
    for (const Move move : position.legalMoves()) {
        const int lead = finalLead(seat, *position.after(move));
        if (!best || (position.turn() == seat ? lead > *best : lead < *best))
            best = lead;
    }
    return best.value_or(leadOf(seat, position));
}

} // namespace

class RankingTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveHasItsTrueValueAndALineThatAchievesIt() {
        const Coach coach;
        Random random(17);
        for (int round = 0; round < 60; ++round) {
            const bool dots = round % 3 != 0;
            GameRecord record({dots ? Game::Puntito : Game::Gato, {dots ? 4 : 3, 3}, 2, round % 2});
            playAtRandom(record, random, dots ? 11 + random.below(4) : 3 + random.below(2));
            const Position& position = *record.position();
            const Seat mover = position.turn();
            SearchLimits limits(Budget{});
            const std::vector<RankedMove> ranking = coach.rank(position, 100, limits);
            QCOMPARE(ranking.size(), position.legalMoves().size());
            QVERIFY(std::ranges::is_sorted(ranking, std::greater(), &RankedMove::value));
            for (const RankedMove& ranked : ranking) {
                const int truth = finalLead(mover, *position.after(ranked.move));
                QVERIFY(ranked.proved);
                QCOMPARE(ranked.value, truth - leadOf(mover, position));
                GameRecord played = record;
                for (const Move move : ranked.line)
                    QVERIFY(!played.play(move));
                QCOMPARE(ranked.line.front(), ranked.move);
                QVERIFY(played.position()->isOver());
                QCOMPARE(leadOf(mover, *played.position()), truth);
            }
        }
    }

    void farFromAProofItKeepsToItsBudgetAndClaimsNone() {
        SearchLimits limits(Budget{.nodes = 30'000});
        const std::vector<RankedMove> ranking = Coach().rank(*puntitoAfter({6, 6}, "1,1h"), 3, limits);
        QCOMPARE(ranking.size(), 59U);
        QVERIFY(std::ranges::none_of(ranking, &RankedMove::proved));
        QVERIFY(limits.nodes() <= 30'000);
    }
};

TEST_SUITE(RankingTest)
#include "ranking_test.moc"
