// Checks the opening book against the solver, and times how soon the small boards get their exact values.
#include "engine/dots/book/book.h"

#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "engine/coach/coach.h"
#include "engine/dots/search/solver.h"
#include "engine/engine.h"
#include "support/games.h"
#include "support/graphs.h"

#include <QElapsedTimer>
#include <QThread>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

/// A game of mostly random safe lines: `medium` makes the moves, except that `beginner` makes one in eight.
GameRecord randomGame(BoardSize board, Random& random) {
    GameRecord record({Game::Puntito, board, 2, 0});
    for (Engine engine; !record.position()->isOver();)
        record.play(
            engine.think(*record.position(), random.below(8) == 0 ? Level::Beginner : Level::Medium, random)
                .move);
    return record;
}

void compareWithSolver(dots::BookBoard board, int count, Random& random, QTextStream& out) {
    dots::TranspositionTables tables(std::size_t{256} << 20);
    SearchLimits endless({}, nullptr);
    int wrong = 0;
    for (int round = 0; round < count; ++round) {
        const GameRecord record = randomGame(board.size, random);
        int ply = 0;
        while (isInBook(restOf(*record.positionAfter(ply + 1))))
            ++ply;
        const dots::Graph last = restOf(*record.positionAfter(ply));
        wrong += bookValue(last, dots::shippedBook()) == dots::Solver(last, tables, endless).value() ? 0 : 1;
    }
    out << QString::fromStdString(notation(board.size)) << " | " << count << " | " << wrong << Qt::endl;
}

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

void timeValues(BoardSize board, Random& random, QTextStream& out) {
    constexpr int games = 12;
    constexpr int plies = 16; // After this many moves, any value is found at once.
    const int threads = QThread::idealThreadCount();
    std::vector<double> allMoves;
    std::vector<double> masters;
    std::vector<double> reviews;
    for (int game = 0; game < games; ++game) {
        const GameRecord record = randomGame(board, random);
        for (int ply = 0; ply < plies; ++ply) {
            const Position& position = *record.positionAfter(ply);
            SearchLimits endless(Budget{});
            allMoves.push_back(millisecondsOf(
                [&] { coach::Coach().rank(position, {.lines = 0, .threads = threads}, endless); }));
            Engine engine;
            engine.setThreads(threads);
            masters.push_back(millisecondsOf([&] {
                engine.think(position, Level::Master, random, {.time = 1min, .capturesAtOnce = false});
            }));
        }
        std::atomic<bool> isExact = false;
        reviews.push_back(millisecondsOf([&] {
            coach::Coach().review(record, {.stop = &isExact},
                                  [&](const coach::Review& review) { isExact = review.isExact(); });
        }));
    }
    out << QString::fromStdString(notation(board));
    for (const std::vector<double>& times : {allMoves, masters, reviews})
        out << " | " << qRound(median(times)) << ", " << qRound(std::ranges::max(times));
    out << Qt::endl;
}

} // namespace

void benchmarkBook(QTextStream& out) {
    Random random(3501);
    out << "Until the values are exact, from empty tables: the median and the most, in ms\n"
        << "board | every move of a position | master's move | every move of a game\n";
    for (const dots::BookBoard board : dots::bookBoards)
        timeValues(board.size, random, out);
    out << "The last position of a game that is in the book, against the solver\nboard | positions | wrong\n";
    for (const dots::BookBoard board : dots::bookBoards)
        compareWithSolver(board, dots::Lattice(board.size).boxCount() < 15 ? 600 : 150, random, out);
}

} // namespace puntigato::test
