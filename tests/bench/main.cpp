#include "model/storage/match_format.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QListView>
#include <QTextStream>

#include <map>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A small part of its usual second, so that the ladder is quick and the same on every machine.
constexpr int masterNodes = 40'000;

/// Milliseconds.
struct Times {
    std::vector<double> start;
    std::vector<double> list;
    std::vector<double> firstRows;
    std::vector<double> allRows;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void fillWithGames(const Sandbox& home, int count) {
    Random random(1);
    for (int game = 0; game < count; ++game) {
        Match match(defaultSetup(Game::Puntito), 0);
        playAtRandom(match.record, random);
        home.writeGame(QString::number(game), encodeMatch(match));
    }
}

void measure(const Sandbox& home, int count, Times& times) {
    QElapsedTimer clock;
    const auto note = [&](std::vector<double>& series) {
        series.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    };
    clock.start();
    const WindowDriver app(home);
    note(times.start);
    QTest::qWait(300);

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

/// The three folders take turns, so that the machine's moods touch them alike.
void benchmarkHistory(QTextStream& out) {
    constexpr int rounds = 9;
    std::map<int, std::pair<Sandbox, Times>> folders;
    for (const int count : {10, 1'000, 10'000})
        fillWithGames(folders[count].first, count);
    for (int round = 0; round < rounds; ++round)
        for (auto& [count, folder] : folders)
            measure(folder.first, count, folder.second);

    out << "Saved 9x9 games: median of " << rounds << " runs in ms, and the ratio to 10 games\n"
        << "games | window ready | list open | first rows | all rows\n";
    const Times& base = folders.begin()->second.second;
    for (const auto& [count, folder] : folders) {
        out << count;
        for (const auto series : {&Times::start, &Times::list, &Times::firstRows, &Times::allRows}) {
            const double time = median(folder.second.*series);
            out << QString(" | %1 (%2)").arg(time, 0, 'f', 0).arg(time / median(base.*series), 0, 'f', 2);
        }
        out << Qt::endl;
    }
}

void benchmarkLevels(QTextStream& out) {
    constexpr int games = 40;
    Engine engine;
    out << "\nPuntito: each level's score against the one below, over " << games
        << " games with turns to start; master has " << masterNodes << " nodes a move\n";
    const auto levels = levelsOf(Game::Puntito);
    for (std::size_t upper = 1; upper < levels.size(); ++upper) {
        out << QString("%1 against %2")
                   .arg(QString::fromUtf8(idOf(levels[upper])), QString::fromUtf8(idOf(levels[upper - 1])));
        for (const int side : {6, 9}) {
            Random random(side);
            double score = 0;
            for (int game = 0; game < games; ++game) {
                GameRecord record({Game::Puntito, {side, side}, 2, game % 2});
                while (!record.position()->isOver())
                    record.play(engine
                                    .think(*record.position(), levels[upper - record.position()->turn()],
                                           random, {.nodes = masterNodes})
                                    .move);
                const int margin = record.position()->score(0) - record.position()->score(1);
                score += std::clamp(margin + 1, 0, 2) / 2.0;
            }
            out << QString(" | %1x%1: %2%").arg(side).arg(100 * score / games, 0, 'f', 0);
        }
        out << Qt::endl;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    QTextStream out(stdout);
    const QStringList chosen = QApplication::arguments().sliced(1);
    if (chosen.isEmpty() || chosen.contains("history"))
        benchmarkHistory(out);
    if (chosen.isEmpty() || chosen.contains("levels"))
        benchmarkLevels(out);
}
