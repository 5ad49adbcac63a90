#include "bench/benchmarks.h"
#include "engine/engine.h"
#include "rules/dots/dots_position.h"
#include "support/games.h"

#include <thread>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

double millisecondsSince(Clock::time_point start) {
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

/// A position with `left` free lines, reached by drawing safe lines at random.
PositionPtr quietPosition(BoardSize board, std::size_t left, Random& random) {
    PositionPtr position = puntitoAfter(board, "");
    while (position->legalMoves().size() > left) {
        const auto& dots = position->as<DotsPosition>();
        std::vector<Move> safe = position->legalMoves();
        std::erase_if(safe, [&](Move line) {
            return std::ranges::any_of(dots.lattice().boxesBeside(line), [&](dots::Box box) {
                return box != dots::outside && dots.sidesDrawn(box) >= 2;
            });
        });
        position = safe.empty() ? puntitoAfter(board, "") : position->after(random.pick(safe));
    }
    return position;
}

struct Timed {
    Analysis analysis;
    double milliseconds;
};

Timed think(Engine& engine, const Position& position, std::chrono::milliseconds time) {
    Random random(1);
    const auto start = Clock::now();
    const Analysis analysis =
        engine.think(position, Level::Master, random, {.time = time, .capturesAtOnce = false});
    return {analysis, millisecondsSince(start)};
}

double millisecondsToStop(Engine& engine, const Position& position) {
    std::atomic<bool> stop = false;
    Random random(1);
    std::thread search([&] {
        engine.think(position, Level::Master, random, {.time = 1h, .capturesAtOnce = false, .stop = &stop});
    });
    std::this_thread::sleep_for(15ms);
    const auto start = Clock::now();
    stop = true;
    search.join();
    return millisecondsSince(start);
}

} // namespace

void benchmarkThreads(QTextStream& out) {
    constexpr int positions = 16;
    out << "Time to prove " << positions
        << " positions of random safe lines, with one thread and two in turn\n";
    Engine engine;
    for (const auto& [side, left] : {std::pair(6, 40), std::pair(9, 82)}) {
        Random random(side);
        std::array<double, 2> total{};
        for (int count = 0; count < positions; ++count) {
            const PositionPtr position = quietPosition({side, side}, left, random);
            for (const int threads : {1, 2}) {
                engine.setThreads(threads);
                engine.clearCaches();
                total.at(threads - 1) += think(engine, *position, 10min).milliseconds;
            }
        }
        out << QString("%1x%1, %2 lines left | %3 ms | %4 ms | %5 times as fast")
                   .arg(side)
                   .arg(left)
                   .arg(total[0], 0, 'f', 0)
                   .arg(total[1], 0, 'f', 0)
                   .arg(total[0] / total[1], 0, 'f', 2)
            << Qt::endl;
    }
}

void benchmarkClock(QTextStream& out) {
    constexpr int samples = 12;
    constexpr auto time = 50ms;
    out << "At " << samples << " points of a game on each square board from 2x2 to 20x20, the worst in ms\n";
    for (const int seats : {2, 6}) {
        Engine engine;
        Random random(seats);
        double slowest = 0;
        double latest = 0;
        for (int side = 2; side <= 20; ++side) {
            GameRecord record({Game::Puntito, {side, side}, seats, 0});
            const std::size_t stride = record.position()->legalMoves().size() / samples + 1;
            for (std::size_t ply = 0; !record.position()->isOver(); ++ply) {
                if (ply % stride == 0) {
                    latest = std::max(latest, millisecondsToStop(engine, *record.position()));
                    slowest = std::max(slowest, think(engine, *record.position(), time).milliseconds);
                }
                record.play(engine.think(*record.position(), Level::Medium, random).move);
            }
        }
        out << QString("%1 seats | a move of %2 ms took %3 | stopping took %4")
                   .arg(seats)
                   .arg(time.count())
                   .arg(slowest, 0, 'f', 1)
                   .arg(latest, 0, 'f', 1)
            << Qt::endl;
    }
}

} // namespace puntigato::test
