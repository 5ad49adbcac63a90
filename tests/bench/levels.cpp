#include "bench/benchmarks.h"
#include "engine/engine.h"
#include "rules/dots/dots_position.h"
#include "support/machines.h"

namespace puntigato::test {
namespace {

/// About a tenth of its usual second, so that games are quick and the same on every machine.
constexpr int masterNodes = 40'000;

QString nameOf(Level level) {
    return QString::fromUtf8(idOf(level));
}

QString percent(double share) {
    return QString("%1%").arg(100 * share, 0, 'f', 0);
}

/// Fewer for the levels that think longer.
int gamesFor(Level level) {
    switch (level) {
    case Level::Master: return 60;
    case Level::Champion: return 100;
    case Level::Expert: return 200;
    default: return searches(level) ? 400 : 1000;
    }
}

/// The lines where the box with the most sides has from `least` to `most`.
std::vector<Move> linesBeside(const Position& position, int least, int most) {
    const auto& board = position.as<DotsPosition>();
    std::vector<Move> lines = board.legalMoves();
    std::erase_if(lines, [&](Move line) {
        int sides = 0;
        for (const dots::Box box : board.lattice().boxesBeside(line))
            sides = std::max(sides, box == dots::outside ? 0 : board.sidesDrawn(box));
        return sides < least || sides > most;
    });
    return lines;
}

std::vector<Move> safeLines(const Position& position) {
    return linesBeside(position, 0, 1);
}

Move takesWhatIsOffered(const Position& position, Random& random) {
    const std::vector<Move> captures = linesBeside(position, 3, 3);
    return random.pick(captures.empty() ? position.legalMoves() : captures);
}

Move avoidsThirdSides(const Position& position, Random& random) {
    const std::vector<Move> safe = safeLines(position);
    return safe.empty() || !linesBeside(position, 3, 3).empty() ? takesWhatIsOffered(position, random)
                                                                : random.pick(safe);
}

Move knowsTheEnding(const Position& position, Random& random) {
    return safeLines(position).empty() ? Engine().think(position, Level::Expert, random).move
                                       : avoidsThirdSides(position, random);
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
    out << "Each pupil's score on 6x6: takes what is offered | also avoids third sides | also knows the ending\n";
    for (const Level level : levelsOf(Game::Puntito)) {
        const int games = gamesFor(level);
        out << "against " << nameOf(level) << " | " << games << " games";
        for (const auto pupil : {takesWhatIsOffered, avoidsThirdSides, knowsTheEnding})
            out << " | " << percent(scoreOf(pupil, level, {6, 6}, 2, games, {.nodes = masterNodes}));
        out << Qt::endl;
    }
}

} // namespace

void benchmarkLevels(QTextStream& out) {
    printSteps(out);
    printPupils(out);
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
