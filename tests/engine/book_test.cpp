#include "engine/coach/coach.h"
#include "engine/dots/book/book.h"
#include "engine/dots/search/solver.h"
#include "engine/engine.h"
#include "support/games.h"
#include "support/graphs.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// Draws random lines, and returns the last position that is still in the book.
PositionPtr lastInBook(BoardSize board, Random& random) {
    for (PositionPtr position = puntitoAfter(board, "");;) {
        const PositionPtr next = position->after(random.pick(position->legalMoves()));
        if (!isInBook(restOf(*next)))
            return position;
        position = next;
    }
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private slots:
    // The values are David Wilson's.
    void theEmptyBoardsHaveTheirPublishedValues() {
        for (const auto& [board, value] : {std::pair(BoardSize{4, 4}, -3),
                                           {{4, 5}, 0},
                                           {{5, 4}, 0},
                                           {{4, 6}, -1},
                                           {{6, 4}, -1},
                                           {{5, 5}, 0}})
            QCOMPARE(bookValue(restOf(*puntitoAfter(board, "")), dots::shippedBook()), value);
    }

    void whereItEndsItAgreesWithTheSolver() {
        Random random(1);
        dots::TranspositionTables tables(std::size_t{32} << 20);
        SearchLimits endless({}, nullptr);
        for (const auto& [board, count] :
             {std::pair(BoardSize{4, 4}, 5), {{6, 3}, 5}, {{4, 5}, 10}, {{6, 4}, 1}, {{5, 5}, 1}}) {
            for (int round = 0; round < count; ++round) {
                const dots::Graph graph = restOf(*lastInBook(board, random));
                QCOMPARE(bookValue(graph, dots::shippedBook()), dots::Solver(graph, tables, endless).value());
            }
        }
    }

    // The test above checks the book's last positions against the solver. This one checks earlier positions
    // against their successors, so together they tie the whole book to the solver.
    void aPositionIsWorthItsBestMove() {
        Random random(2);
        int compared = 0;
        for (int round = 0; round < 3000; ++round) {
            PositionPtr position =
                puntitoAfter(std::array<BoardSize, 4>{{{5, 5}, {4, 6}, {6, 4}, {5, 4}}}.at(round % 4), "");
            for (int lines = random.below(9); lines > 0; --lines)
                position = position->after(random.pick(position->legalMoves()));
            dots::Graph graph = restOf(*position);
            if (!isInBook(graph))
                continue;
            int best = -graph.boxes();
            bool hasAllMoves = true;
            for (const dots::ChainId move : std::vector(graph.chains().begin(), graph.chains().end())) {
                const dots::Gift gift = graph.open(move);
                hasAllMoves = hasAllMoves && isInBook(graph);
                if (isInBook(graph))
                    best = std::max(best, gift.value(bookValue(graph, dots::shippedBook())));
                graph.undo();
            }
            const int value = bookValue(graph, dots::shippedBook());
            QVERIFY2(hasAllMoves ? value == best : value >= best, position->text(0).c_str());
            compared += hasAllMoves ? 1 : 0;
        }
        QVERIFY(compared > 1000);
    }

    void hardnessIsTheSameByTheGraphAndByTheBoxes() {
        Random random(3);
        const int empty = hardnessOf(restOf(*puntitoAfter({5, 5}, "")));
        for (int game = 0; game < 100; ++game) {
            for (PositionPtr position = puntitoAfter({5, 5}, ""); !position->isOver();
                 position = position->after(random.pick(position->legalMoves()))) {
                dots::FreeLines lines(position->as<DotsPosition>());
                takeOffer(lines);
                int easing = 0;
                for (dots::Box box = 0; box < lines.lattice().boxCount(); ++box)
                    easing += dots::hardnessDropBySides.at(4 - lines.freeSides(box));
                QCOMPARE(hardnessOf(dots::Graph(lines)), empty - easing);
            }
        }
    }

    void anAnalysisOfAnOpeningEndsSoonAfterItsProofs() {
        SearchLimits limits(Budget{.nodes = 20'000'000});
        QVERIFY(coach::Coach().rank(*puntitoAfter({5, 5}, "4,5h"), {}, limits).reason);
        QVERIFY(limits.nodes() < 3'000'000);
    }

    void masterAndTheCoachReadItAndTheLevelsBelowDoNot() {
        const PositionPtr empty = puntitoAfter({5, 5}, "");
        Random random(4);
        const Analysis masters = Engine().think(*empty, Level::Master, random, {.nodes = 20'000});
        QVERIFY(masters.exact && masters.margin == 0);
        QVERIFY(!Engine().think(*empty, Level::Champion, random).exact);
        SearchLimits limits(Budget{.nodes = 1000});
        QCOMPARE(coach::Coach().rank(*empty, {.lines = 0}, limits).provedMargins(), 40);
    }
};

TEST_SUITE(BookTest)
#include "book_test.moc"
