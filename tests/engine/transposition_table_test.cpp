#include "engine/core/search_limits.h"
#include "engine/core/transposition_table.h"
#include "support/suite.h"

#include <sys/resource.h>

using namespace puntigato;

class TranspositionTableTest : public QObject {
    Q_OBJECT

private slots:
    void aClearedTableIsLikeANewOne() {
        constexpr std::size_t bytes = 20'000; // Small enough to be crowded, and no whole number of blocks.
        TranspositionTable used(bytes);
        TranspositionTable fresh(bytes);
        for (Key key = 0; key < 5000; ++key)
            used.store(mixBits(key), 7, 1'000'000);
        used.clear();
        for (TranspositionTable* table : {&used, &fresh})
            for (Key key = 4000; key < 7000; ++key)
                table->store(mixBits(key), key, static_cast<std::int64_t>(key % 50));
        for (Key key = 0; key < 7000; ++key)
            QCOMPARE(used.find(mixBits(key)), fresh.find(mixBits(key)));
        QCOMPARE(used.find(mixBits(6999)), 6999U);
    }

    // Writing to every page of a table this large would take seconds.
    void clearingAGibibyteTouchesAlmostNoneOfIt() {
        const auto pagesFaulted = [] {
            rusage usage{};
            ::getrusage(RUSAGE_SELF, &usage);
            return usage.ru_minflt;
        };
        TranspositionTable table(std::size_t{1} << 30);
        table.store(mixBits(1), 7, 1);
        const auto before = pagesFaulted();
        table.clear();
        QVERIFY(pagesFaulted() - before < 400);
        QCOMPARE(table.find(mixBits(1)), std::nullopt);
    }

    void runningOutOfMemoryEndsASearchAsItsBudgetWould() {
        SearchLimits limits({}, nullptr);
        QVERIFY(!limits.runWithin({}, [] { throw std::bad_alloc(); }));
        QVERIFY(limits.isSpent());
    }
};

TEST_SUITE(TranspositionTableTest)
#include "transposition_table_test.moc"
