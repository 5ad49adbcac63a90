// Compares the estimates that the program shows with how `master`'s games really ended.
#include "bench/benchmarks.h"
#include "engine/coach/dots/dots_evaluator.h"
#include "engine/engine.h"
#include "rules/game_record.h"
#include "rules/reshape.h"

#include <future>
#include <map>

namespace puntigato::test {
namespace {

using namespace coach;

constexpr int turnsPerStage = 4;
/// With fewer turns left, the proof comes before anyone could read an estimate.
constexpr int leastTurns = 9;
constexpr std::int64_t nodesForControl = 300'000;

/// One position of a game. Its lead and its chances are those of the player to move.
struct Sample {
    int turns;
    std::optional<Estimate> estimate;
    int finalLead;
    double mirrorsChance;
};

/// A game in which `medium` draws the first four lines, and `master` the rest. `master` gets fewer nodes in
/// the opening, where more would change nothing.
GameRecord mastersGame(BoardSize board, Random& random) {
    constexpr int opening = 36;
    std::array<Engine, 2> engines;
    GameRecord record({Game::Puntito, board, 2, 0});
    while (!record.position()->isOver()) {
        const auto& position = record.position()->as<DotsPosition>();
        const bool isEarly = std::ssize(position.legalMoves()) - position.openBoxes() > opening;
        record.play(engines.at(position.turn())
                        .think(position, record.ply() < 4 ? Level::Medium : Level::Master, random,
                               {.nodes = isEarly ? 8000 : 40'000})
                        .move);
    }
    return record;
}

/// Estimates the game's positions from last to first, as a review does, but never with the help of a proof.
std::vector<Sample> samplesOf(const GameRecord& record) {
    const DotsEvaluator evaluator;
    std::vector<Sample> samples;
    bool isInReach = true;
    for (int ply = record.size() - 1; ply >= 0; --ply) {
        const auto& position = record.positionAfter(ply)->as<DotsPosition>();
        const int turns = static_cast<int>(position.legalMoves().size()) - position.openBoxes();
        if (turns < leastTurns || record.plies()[ply].points > 0)
            continue;
        Sample& sample =
            samples.emplace_back(Sample{turns, std::nullopt, record.position()->lead(position.turn()), 0});
        SearchLimits limits(Budget{.nodes = nodesForControl});
        const auto outlook = isInReach ? evaluator.estimateOutlook(position, limits) : std::nullopt;
        isInReach = outlook.has_value();
        if (!outlook || !outlook->estimate)
            continue;
        sample.estimate = outlook->estimate;
        sample.mirrorsChance = outlook->estimate->chance;
        if (ply % turnsPerStage == 0) {
            Table table = record.table();
            table.start = record.positionAfter(ply);
            SearchLimits endless(Budget{});
            sample.mirrorsChance =
                evaluator
                    .estimateOutlook(rotatedTable(mirroredTable(table)).start->as<DotsPosition>(), endless)
                    ->chance()
                    .value();
        }
    }
    return samples;
}

void printStage(const QString& name, const std::vector<Sample>& samples, QTextStream& out) {
    double shown = 0;
    double error = 0;
    double errorOfZero = 0;
    double squares = 0;
    double results = 0;
    double squaredResults = 0;
    double widestGap = 0;
    for (const auto& [turns, estimate, finalLead, mirrorsChance] : samples) {
        if (!estimate)
            continue;
        const double result = Outlook{Margin::exactly(finalLead)}.chance().value();
        ++shown;
        error += std::abs(estimate->lead - finalLead);
        errorOfZero += std::abs(finalLead);
        squares += std::pow(estimate->chance - result, 2);
        results += result;
        squaredResults += result * result;
        widestGap = std::max(widestGap, std::abs(estimate->chance - mirrorsChance));
    }
    out << name << " | " << shown << " of " << samples.size();
    if (shown > 0)
        out << QString(" | %1 | %2 | %3")
                   .arg(error / errorOfZero, 0, 'f', 2)
                   .arg(squares / (squaredResults - results * results / shown), 0, 'f', 2)
                   .arg(100 * widestGap, 0, 'f', 1);
    out << Qt::endl;
}

} // namespace

void benchmarkChances(QTextStream& out) {
    constexpr int games = 100;
    constexpr int lastStage = 9; // This stage also takes all the positions with more turns left.
    out << "Estimates in " << games << " games of `master` on each board; 5x5 has exact values instead\n"
        << "board, turns left | shown | error, over that of 0 | Brier score, over the base rate's | "
           "widest gap from the mirror image, in points\n";
    for (int side = 5; side <= 10; ++side) {
        const auto play = [side](std::uint64_t seed) {
            Random random(seed);
            std::vector<Sample> samples;
            for (int game = 0; game < games / 2; ++game)
                std::ranges::copy(samplesOf(mastersGame({side, side}, random)), std::back_inserter(samples));
            return samples;
        };
        auto otherHalf = std::async(std::launch::async, play, 3600 + side);
        std::map<int, std::vector<Sample>, std::greater<>> stages;
        for (const std::vector<Sample>& half : {play(3500 + side), otherHalf.get()})
            for (const Sample& sample : half)
                stages[std::min((sample.turns - 1) / turnsPerStage, lastStage)].push_back(sample);
        for (const auto& [stage, samples] : stages)
            printStage(
                QString("%1x%1, %2 %3")
                    .arg(side)
                    .arg(stage * turnsPerStage + 1)
                    .arg(stage == lastStage ? "or more" : QString("to %1").arg((stage + 1) * turnsPerStage)),
                samples, out);
    }
}

} // namespace puntigato::test
