#include "rules/dice.h"
#include "support/games.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class RandomTest : public QObject {
    Q_OBJECT

private slots:
    // The C++ standard fixes the 10,000th output of this generator, 9981545732273789042.
    void aSeedGivesTheSameDrawsEverywhere() {
        Random random(5489);
        for (int draw = 1; draw < 10'000; ++draw)
            random.below(2);
        QCOMPARE(random.below(1'000'000), 789'042);
    }

    void theUnevenTopOfTheRangeIsDrawnAgain() { QCOMPARE(scripted({UINT64_MAX, 2}).below(6), 2); }

    void aCopyGoesOnByItself() {
        Random original(1);
        Random copy = original;
        const int first = copy.below(1'000'000);
        QCOMPARE(original.below(1'000'000), first);
    }

    void diceAreFairAndIndependent() {
        Random random(7);
        std::array<int, 36> pairs{};
        std::array<int, 2> starts{};
        for (int game = 0; game < 36'000; ++game) {
            const auto rolls = rollForStart(random);
            ++pairs.at((rolls.front().pips[0] - 1) * 6 + rolls.front().pips[1] - 1);
            ++starts.at(rolls.back().higherSeat());
        }
        QVERIFY(looksUniform(pairs));
        QVERIFY(looksUniform(starts));
    }

    void aTieIsRolledAgain() {
        Random random = scripted({2, 2, 5, 5, 0, 3});
        const auto rolls = rollForStart(random);
        QCOMPARE(rolls, (std::vector<Roll>{{{3, 3}}, {{6, 6}}, {{1, 4}}}));
        QCOMPARE(rolls.back().higherSeat(), 1);
    }
};

TEST_SUITE(RandomTest)
#include "random_test.moc"
