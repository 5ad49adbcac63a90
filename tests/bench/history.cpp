#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "storage/formats/match_format.h"
#include "support/window_driver.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QListView>

#include <map>

namespace puntigato::test {
namespace {

/// The milliseconds that each step took, with one entry for each run.
struct Times {
    std::vector<double> start;
    std::vector<double> stars;
    std::vector<double> list;
    std::vector<double> firstRows;
    std::vector<double> allRows;
};

void fillWithGames(const Sandbox& home, int count) {
    Random random(1);
    for (int game = 0; game < count; ++game) {
        Match match(defaultSetup(Game::Puntito), 0);
        match.header = MatchHeader::ofNewGame();
        match.setup.players.last().level = random.pick(levelsOf(Game::Puntito));
        match.setup = withDefaultNames(match.setup);
        playAtRandom(match.record, random);
        setAge(home.writeGame(match.header.id, encodeMatch(match)), 1);
    }
}

void measure(const Sandbox& home, int count, Times& times) {
    QElapsedTimer clock;
    const auto note = [&](std::vector<double>& series) {
        series.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    };
    clock.start();
    WindowDriver app(home);
    app.store.scheduleSweep();
    note(times.start);
    clock.restart();
    while (!app.services.careers.isLoaded())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    note(times.stars);

    clock.restart();
    app.click("history");
    note(times.list);
    const QAbstractItemModel& games = *app.find<QListView>("games").model();
    while (games.rowCount() == 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    note(times.firstRows);
    while (games.rowCount() < count)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    note(times.allRows);
}

} // namespace

// The three folders are measured in turn, so that changes in the computer's load affect them equally.
void benchmarkHistory(QTextStream& out) {
    constexpr int rounds = 9;
    std::map<int, std::pair<Sandbox, Times>> folders;
    for (const int count : {10, 1'000, 10'000})
        fillWithGames(folders[count].first, count);
    std::map<int, Times> withNoIndex;
    for (auto& [count, folder] : folders)
        measure(folder.first, count, withNoIndex[count]);
    for (int round = 0; round < rounds; ++round)
        for (auto& [count, folder] : folders)
            measure(folder.first, count, folder.second);

    out << "Saved 9x9 games: median of " << rounds << " runs in ms, and the ratio to 10 games\n"
        << "games | window ready | then the stars | list open | first rows | all rows | the stars with no index, once\n";
    const Times& base = folders.begin()->second.second;
    for (const auto& [count, folder] : folders) {
        out << count;
        for (const auto series :
             {&Times::start, &Times::stars, &Times::list, &Times::firstRows, &Times::allRows}) {
            const double time = median(folder.second.*series);
            out << QString(" | %1 (%2)").arg(time, 0, 'f', 0).arg(time / median(base.*series), 0, 'f', 2);
        }
        out << QString(" | %1").arg(withNoIndex[count].stars.front(), 0, 'f', 0) << Qt::endl;
    }
}

} // namespace puntigato::test
