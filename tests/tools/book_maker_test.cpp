#include "support/enumeration.h"
#include "support/games.h"
#include "support/suite.h"
#include "tools/book/block.h"
#include "tools/book/whole_board.h"

#include <QTemporaryDir>

#include <map>

using namespace puntigato;
using namespace puntigato::test;
using namespace puntigato::tools;

class BookMakerTest : public QObject {
    Q_OBJECT

private slots:
    void theTableAgreesWithEnumeration() {
        const SmallBoard board({4, 4});
        std::map<LineSet, ValueBlock> blocks;
        for (const std::vector<LineSet>& layer : borderLayers(board))
            for (const LineSet border : layer)
                blocks[border] = solveBlock(
                    board, border, [&](LineSet next) -> const ValueBlock& { return blocks.at(next); });
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            LineSet drawn = 0;
            while (std::popcount(drawn) < 9 + round % 15)
                drawn |= LineSet{1} << random.below(board.lineCount());
            PositionPtr position = puntitoAfter({4, 4}, "");
            for (const Move line : position->legalMoves())
                if (!board.freeLinesOf(drawn).isFree(line))
                    position = position->after(line);
            const LineSet canonical = board.canonical(drawn);
            QCOMPARE(int{blocks.at(canonical & ~board.innerLines())[canonical & board.innerLines()]},
                     Enumeration(*position).value(*position));
        }
    }

    void aKeylessMapOfAnySizeGivesBackItsNumbers() {
        Random random(2);
        for (const int count : {0, 1, 7, 300, 50'000}) {
            std::vector<KeyedNumber> numbers(count);
            for (Key key = 0; KeyedNumber & each : numbers)
                each = {mixBits(++key), random.below(1 + random.below(5))};
            const std::vector<std::uint8_t> bits = encodeKeylessMap(numbers);
            for (const auto [key, number] : numbers)
                QCOMPARE(dots::KeylessMap(bits).at(key), number);
            QVERIFY(std::ssize(bits) < 64 + count / 3);
        }
    }

    void aRunThatWasStoppedGoesOnAndMakesWhatIsShipped() {
        const QTemporaryDir temporary;
        const std::filesystem::path folder = temporary.path().toStdString();
        const dots::BookBoard board = dots::bookBoards.front();
        int blocks = 0;
        const auto stopHalfWay = [&](const LayerReport& layer) {
            blocks += layer.blocksSolved;
            if (layer.borderLines == 6)
                throw std::runtime_error("Stopped");
        };
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, solveWholeBoard(board, folder, 2, stopHalfWay));
        const std::vector<BookEntry> entries = solveWholeBoard(
            board, folder, 2, [&](const LayerReport& layer) { blocks += layer.blocksSolved; });
        for (const std::vector<LineSet>& layer : borderLayers(SmallBoard(board.size)))
            blocks -= static_cast<int>(layer.size());
        QCOMPARE(blocks, 0);

        const std::vector<std::uint8_t> bits = encodeBook(entries);
        QVERIFY(entries.size() > 10);
        for (const dots::KeylessMap book : {dots::KeylessMap(bits), dots::shippedBook()})
            for (const BookEntry& entry : entries)
                QCOMPARE(book.at(dots::BookKeys::keyOfRankedValue(entry.kind, book.at(entry.position))),
                         entry.value + dots::BookKeys::valueOffset);
    }
};

TEST_SUITE(BookMakerTest)
#include "book_maker_test.moc"
