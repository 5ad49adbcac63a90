// Compares the time to prove the value of every move with the time to prove only the best move.
#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "engine/coach/coach.h"
#include "engine/engine.h"
#include "support/solved.h"

#include <QElapsedTimer>

namespace puntigato::test {

void benchmarkValues(QTextStream& out) {
    using namespace coach;
    out << "All moves valued, against `master` proving the best one: each with empty tables\n"
        << "positions | threads | best alone, median ms | all, median ms | ratio: median | 90th percentile | wrong\n";
    for (const int threads : {1, 2}) {
        std::vector<double> alone;
        std::vector<double> all;
        std::vector<double> ratios;
        int wrong = 0;
        for (const Solved& solved : solvedIn("6x6")) {
            const Budget patient{.time = std::chrono::minutes(10), .capturesAtOnce = false};
            Engine engine;
            const Coach coach;
            Random random(1);
            engine.setThreads(threads);
            QElapsedTimer clock;
            clock.start();
            engine.think(*solved.position, Level::Master, random, patient);
            alone.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            clock.start();
            SearchLimits limits(patient);
            const Ranking ranking = coach.rank(*solved.position, {.lines = 0, .threads = threads}, limits);
            all.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
            ratios.push_back(all.back() / alone.back());
            for (const RankedMove& ranked : ranking.moves)
                if (const auto value = ranked.value(*solved.position);
                    !value || value > solved.value ||
                    (value == solved.value) != (std::ranges::count(solved.best, ranked.move) > 0))
                    ++wrong;
        }
        out << QString("%1 of 6x6 | %2 | %3 | %4 | %5 | %6 | %7")
                   .arg(all.size())
                   .arg(threads)
                   .arg(median(alone), 0, 'f', 1)
                   .arg(median(all), 0, 'f', 1)
                   .arg(median(ratios), 0, 'f', 2)
                   .arg(percentile(ratios, 90), 0, 'f', 2)
                   .arg(wrong)
            << Qt::endl;
    }
}

} // namespace puntigato::test
