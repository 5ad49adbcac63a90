// Measures the coach's speed, and how often it finds no cause for a mistake, in games between machine levels.
#include "engine/coach/coach.h"

#include "bench/benchmarks.h"
#include "bench/measures.h"
#include "engine/coach/dots/chains.h"
#include "engine/coach/stages.h"
#include "engine/engine.h"

#include <QElapsedTimer>

namespace puntigato::test {
namespace {

using namespace coach;

struct Tally {
    int losses = 0; ///< Moves that are proved to lose boxes, with few safe lines left.
    int withoutCause = 0;
    int moments = 0;
    int momentsWithoutCause = 0;
    std::vector<double> hintTimes;
    std::vector<double> reviewTimes;
};

GameRecord gameBetween(BoardSize board, std::array<Level, 2> levels, Random& random) {
    GameRecord record({Game::Puntito, board, 2, random.below(2)});
    for (Engine engine; !record.position()->isOver();) {
        const Level level = levels.at(record.position()->turn());
        record.play(engine.think(*record.position(), level, random, {.nodes = 200'000}).move);
    }
    return record;
}

void tallyReview(const GameRecord& record, Tally& tally) {
    constexpr std::size_t fewSafeLines = 6;
    QElapsedTimer clock;
    clock.start();
    const Review review =
        fittedToStage(record, Coach().review(record, {.time = Coach::reviewTime}), Stage::Counting);
    tally.reviewTimes.push_back(static_cast<double>(clock.elapsed()));
    const auto lacksCause = [&](int ply) {
        return review.comments[ply].slip.value().fault == Fault::WorseEnding;
    };
    for (int ply = 0; ply < record.size(); ++ply) {
        const MoveComment& comment = review.comments[ply];
        if (comment.loss() > 0 &&
            chainSurveyOf(record.positionAfter(ply)->as<DotsPosition>()).safeLines.size() <= fewSafeLines) {
            ++tally.losses;
            tally.withoutCause += lacksCause(ply) ? 1 : 0;
        }
    }
    for (const int ply : review.keyMoments([&](int each) { return record.plies()[each].seat == 0; })) {
        ++tally.moments;
        tally.momentsWithoutCause += lacksCause(ply) ? 1 : 0;
    }
}

void tallyHints(const GameRecord& record, Tally& tally) {
    for (int ply = record.size() / 4; ply < record.size() * 3 / 4; ply += record.size() / 10) {
        QElapsedTimer clock;
        clock.start();
        Coach().hint(*record.positionAfter(ply), {.time = Coach::hintTime});
        tally.hintTimes.push_back(static_cast<double>(clock.elapsed()));
    }
}

} // namespace

void benchmarkCoach(QTextStream& out) {
    using enum Level;
    constexpr int gamesOfEach = 4;
    puntigato::Random random(19);
    out << "The coach: proved losses with six safe lines or fewer, and the first player's key moments\n";
    for (const BoardSize board : {BoardSize{5, 5}, {6, 6}, {9, 9}}) {
        Tally tally;
        for (const std::array levels :
             {std::array{Easy, Medium}, {Medium, Medium}, {Medium, Expert}, {Skilled, Master}}) {
            for (int game = 0; game < gamesOfEach; ++game) {
                const GameRecord record = gameBetween(board, levels, random);
                tallyReview(record, tally);
                tallyHints(record, tally);
            }
        }
        out << QString("  %1: no cause in %2 of %3 losses and %4 of %5 moments; ")
                   .arg(QString::fromStdString(notation(board)))
                   .arg(tally.withoutCause)
                   .arg(tally.losses)
                   .arg(tally.momentsWithoutCause)
                   .arg(tally.moments)
            << QString("hint %1 ms at the median and %2 at most; review %3 ms at most")
                   .arg(median(tally.hintTimes))
                   .arg(std::ranges::max(tally.hintTimes))
                   .arg(std::ranges::max(tally.reviewTimes))
            << Qt::endl;
    }
}

} // namespace puntigato::test
