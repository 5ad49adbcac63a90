// Compares the time that a review takes to prove who was winning with the time that the same search takes to
// prove by how many boxes.
#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "engine/coach/coach.h"
#include "engine/coach/dots/dots_evaluator.h"
#include "engine/engine.h"

#include <QElapsedTimer>

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

struct Reach {
    int ply;
    double milliseconds;
};

/// The earliest position whose margin is proved within the time, working backwards.
Reach reachOfMargins(const GameRecord& record) {
    const coach::DotsEvaluator evaluator;
    SearchLimits limits(Budget{.time = 2s});
    QElapsedTimer clock;
    clock.start();
    Reach reach{record.size(), 0};
    while (reach.ply > 0 && evaluator.value(record.positionAfter(reach.ply - 1)->as<DotsPosition>(), limits))
        reach = {reach.ply - 1, static_cast<double>(clock.nsecsElapsed()) / 1e6};
    return reach;
}

double millisecondsForResults(const GameRecord& record, int ply) {
    std::atomic<bool> isThere = false;
    QElapsedTimer clock;
    clock.start();
    double milliseconds = 0;
    coach::Coach().review(record, {.stop = &isThere}, [&](const coach::Review& review) {
        if (review.unprovedPlyCount() <= ply && !isThere.exchange(true))
            milliseconds = static_cast<double>(clock.nsecsElapsed()) / 1e6;
    });
    return milliseconds;
}

} // namespace

void benchmarkReach(QTextStream& out) {
    constexpr int games = 16;
    Random random(3502);
    out << "A review's time to prove the results as far back as 2 s prove the margins, in " << games
        << " games\n"
        << "board | share of the margins' time: median | all games together\n";
    for (const BoardSize board : {BoardSize{6, 6}, {7, 7}, {9, 9}}) {
        std::vector<double> shares;
        double margins = 0;
        double results = 0;
        for (int game = 0; game < games; ++game) {
            GameRecord record({Game::Puntito, board, 2, 0});
            const std::array levels{std::array{Level::Medium, Level::Expert}.at(game % 2), Level::Skilled};
            for (Engine engine; !record.position()->isOver();)
                record.play(
                    engine.think(*record.position(), levels.at(record.position()->turn()), random).move);
            const Reach reach = reachOfMargins(record);
            const double milliseconds = millisecondsForResults(record, reach.ply);
            shares.push_back(milliseconds / reach.milliseconds);
            margins += reach.milliseconds;
            results += milliseconds;
        }
        out << QString::fromStdString(notation(board)) << " | " << QString::number(median(shares), 'f', 2)
            << " | " << QString::number(results / margins, 'f', 2) << Qt::endl;
    }
}

} // namespace puntigato::test
