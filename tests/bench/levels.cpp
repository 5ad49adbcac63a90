#include "bench/benchmarks.h"
#include "engine/engine.h"
#include "support/pupils.h"

namespace puntigato::test {
namespace {

/// About a tenth of what `master` searches in its usual second. A limit in nodes makes the games quick, and
/// the same on every computer.
constexpr int masterNodes = 40'000;

QString nameOf(Level level) {
    return QString::fromUtf8(idOf(level));
}

QString percent(double share) {
    return QString("%1%").arg(100 * share, 0, 'f', 0);
}

/// How many games to play with this level. Levels that think longer play fewer.
int gamesFor(Level level) {
    switch (level) {
    case Level::Master: return 60;
    case Level::Champion: return 100;
    case Level::Expert: return 200;
    default: return usesSearch(level) ? 400 : 1000;
    }
}

void printSteps(QTextStream& out) {
    out << "Each level's score against the one below; master has " << masterNodes << " nodes a move\n";
    const auto levels = levelsOf(Game::Puntito);
    for (std::size_t upper = 1; upper < levels.size(); ++upper) {
        const int games = gamesFor(levels[upper]);
        out << nameOf(levels[upper]) << " against " << nameOf(levels[upper - 1]) << " | " << games
            << " games";
        for (const int side : {6, 9})
            out << QString(" | %1x%1: ").arg(side)
                << percent(scoreOf(levels[upper], levels[upper - 1], {side, side}, 2, games,
                                   {.nodes = masterNodes}));
        out << Qt::endl;
    }
}

void printPupils(QTextStream& out) {
    constexpr int games = 1000;
    out << "A scripted pupil's score in " << games << " duels: with the chapter's idea | without it\n";
    for (const Chapter& chapter : chapters())
        if (chapter.number <= scriptedChaptersOfBoxes)
            out << "chapter " << chapter.number << ", against " << nameOf(chapter.cat) << " | "
                << percent(scoreInDuel(chapter, chapter.number, games)) << " | "
                << percent(scoreInDuel(chapter, chapter.number - 1, games)) << Qt::endl;
}

} // namespace

void benchmarkLevels(QTextStream& out) {
    printPupils(out);
    printSteps(out);
}

void benchmarkSeats(QTextStream& out) {
    constexpr int games = 60;
    out << "Share of " << games << " games on 9x9 won among medium players; master has " << masterNodes
        << " nodes a move\n";
    for (int seats = 3; seats <= 6; ++seats) {
        out << seats << " seats | even share: " << percent(1.0 / seats);
        for (const Level level : {Level::Expert, Level::Master})
            out << " | " << nameOf(level) << ": "
                << percent(scoreOf(level, Level::Medium, {9, 9}, seats, games, {.nodes = masterNodes}));
        out << Qt::endl;
    }
}

} // namespace puntigato::test
