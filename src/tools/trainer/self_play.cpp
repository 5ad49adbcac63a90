#include "tools/trainer/self_play.h"

#include "engine/dots/master/opening.h"
#include "engine/dots/master/playouts.h"
#include "engine/dots/master/tree.h"
#include "engine/dots/weights.h"

#include <cmath>

namespace puntigato::tools {
namespace {

using namespace dots;

constexpr MonteCarloTree::Settings treeSettings{.exploration = 0.9F, .marginOfHalfUtility = 3};
constexpr int treeVisitsPerMove = 32;
/// Extra visits of the tree search that go to random moves, in case the network has overlooked a good one.
constexpr int randomVisitsPerMove = 4;
/// The most turns that may be left when a self-play game for the close-game network starts. If the empty
/// board has more, random lines are drawn first.
constexpr int maxStartTurnsInCloseGame = weights::network::maxTurns;
/// The percentage of moves that are chosen uniformly at random.
constexpr int randomMovePercent = 8;
/// The percentage of moves that are drawn at random with the policy's probabilities. All the remaining moves
/// are the ones that the search visited most.
constexpr int policyMovePercent = 30;
/// The solver's budget for proving the exact value of one position, which then becomes its training target.
constexpr std::int64_t maxNodesToProveValue = 4000;

// The next five constants apply only to training the network for large boards.
constexpr ControlProbeBudget controlProbeBudget{.position = 8000, .eachMove = 60};
/// The most turns that may be left when a self-play game on a large board starts. With more, a search for who
/// has control hardly ever ends within its budget.
constexpr int maxStartTurnsOnLargeBoard = 33;
constexpr int maxCandidatesPerOpeningLine = 6;
constexpr int nodesPerOpeningCandidate = 400;
/// In this percentage of the training samples, the network is told who has control, but not which moves keep
/// it.
constexpr int percentWithoutMoveFacts = 35;

// These two weights set the target that the network's policy is trained towards. A move's target probability
// is proportional to exp(`oldPolicyWeight` × log(current probability) + `utilityWeightInPolicy` × utility),
// where the utility comes from the tree search. Over many generations, the policy converges to exp(utility ×
// `utilityWeightInPolicy` / (1 - `oldPolicyWeight`)).
constexpr float oldPolicyWeight = 0.7F;
constexpr float utilityWeightInPolicy = 14;

/// If a best move was played in a position, the position's target value is a blend of two forecasts: the
/// target of the next position, and the tree search's own forecast. This is the weight of the first, known as
/// λ in temporal-difference learning.
constexpr float tdLambda = 0.8F;
constexpr float utilityTolerance = 0.03F; ///< A move within this much utility of the best counts as best.

/// One move of a self-play game.
struct SelfPlayMove {
    TrainingSample sample;
    ValueForecast searchForecast; ///< The tree search's forecast for the position before the move.
    Gift gift;
    bool isBest;
};

std::vector<float> improvedPolicy(const std::vector<MonteCarloTree::MoveReport>& options) {
    std::vector<float> policy(options.size());
    std::ranges::transform(options, policy.begin(), [](const MonteCarloTree::MoveReport& option) {
        const float unseen = option.visits == 0 ? utilityTolerance : 0;
        return oldPolicyWeight * std::log(option.prior + 1e-6F) +
               utilityWeightInPolicy * (option.utility - unseen);
    });
    softmax(policy);
    return policy;
}

std::size_t pickMoveIndex(const std::vector<float>& policy, Random& random) {
    const int dice = random.below(100);
    if (dice < randomMovePercent)
        return random.below(static_cast<int>(policy.size()));
    std::size_t index = 0;
    if (dice < randomMovePercent + policyMovePercent)
        for (float left = static_cast<float>(random.below(1000)) / 1000;
             index + 1 < policy.size() && left > policy[index]; ++index)
            left -= policy[index];
    return index;
}

Graph makeCloseGameStart(BoardSize board, Random& random) {
    Graph start{FreeLines(DotsPosition(board, 2, 0))};
    const int maxTurns = std::min(start.turns(), maxStartTurnsInCloseGame);
    for (const int turns = maxTurns - random.below(1 + random.below(maxTurns * 2 / 3));
         start.turns() > turns;)
        start.open(cheapestMove(start, random));
    return start;
}

/// Makes the starting position of a game on a large board, by drawing safe lines until a short search can
/// tell who has control. At each step it picks a few safe lines at random, and draws the one that `master`
/// would prefer. The number of these candidates is chosen once for the whole game. With fewer candidates, the
/// game looks more like one between people.
Graph makeLargeBoardStart(BoardSize board, SearchContext& context) {
    Graph start{FreeLines(DotsPosition(board, 2, 0))};
    const int choices = 1 + context.random.below(maxCandidatesPerOpeningLine);
    const auto isControlKnown = [&] {
        return probeControl(start, std::nullopt, {controlProbeBudget.position, 0}, context.tables.nimbers,
                            context.limits)
            .moverHasControl.has_value();
    };
    while (start.turns() > maxStartTurnsOnLargeBoard || context.random.below(2) == 0 || !isControlKnown()) {
        std::vector<ChainId> lines = shuffledMoves(start, context.random);
        std::erase_if(lines, [&](ChainId line) { return start.chain(line).length > 0; });
        if (lines.empty())
            break;
        lines.resize(std::min<std::size_t>(lines.size(), choices));
        context.limits.runWithin(
            context.limits.afterMoreNodes(std::int64_t{nodesPerOpeningCandidate} * choices),
            [&] { rankSafeLines(start, lines, context); });
        start.open(lines.front());
    }
    return start;
}

/// Searches the solver's position, and makes one move in it.
SelfPlayMove playOneMove(MonteCarloTree& tree, Solver& solver, int lead, SearchLimits& limits,
                         Random& random) {
    Graph& graph = solver.graph();
    ControlFacts facts;
    if (tree.kind() == NetworkKind::LargeBoards) {
        facts = probeControl(graph, std::nullopt, controlProbeBudget, solver.tables().nimbers, limits);
        if (random.below(100) < percentWithoutMoveFacts)
            facts.keptByMove.clear();
        tree.clear();
    }
    tree.expandRoot(solver, lead);
    for (int visit = 0; visit < randomVisitsPerMove; ++visit)
        tree.visit(solver, lead, limits, random.pick(graph.chains()));
    for (int visit = 0; visit < treeVisitsPerMove; ++visit)
        tree.visit(solver, lead, limits);
    const std::vector<MonteCarloTree::MoveReport> options = tree.options(graph, lead);
    const std::vector<float> policy = improvedPolicy(options);
    TrainingSample sample{Features(graph, tree.kind(), facts), {}, {}};
    for (std::size_t index = 0; index < options.size(); ++index) {
        const auto place = std::ranges::find(graph.chains(), options[index].move) - graph.chains().begin();
        sample.policy.push_back({static_cast<int>(place), policy[index]});
    }
    const ValueForecast searchForecast = tree.forecast(graph);
    const MonteCarloTree::MoveReport& chosen = options[pickMoveIndex(policy, random)];
    return {std::move(sample), searchForecast, graph.open(chosen.move),
            chosen.visits > 0 && chosen.utility >= options.front().utility - utilityTolerance};
}

} // namespace

std::vector<TrainingSample> selfPlay(BoardSize board, const Network& network, Random& random) {
    const bool isCloseGame = network.kind() == NetworkKind::CloseGames;
    TranspositionTables tables(std::size_t{isCloseGame ? 1U : 4U} << 20);
    SearchLimits limits({}, nullptr);
    SearchContext context{tables, limits, random};
    Solver solver(isCloseGame ? makeCloseGameStart(board, random) : makeLargeBoardStart(board, context),
                  tables, limits);
    MonteCarloTree tree(network, treeSettings);
    std::vector<SelfPlayMove> plies;
    for (int lead = 0; !isQuickToSolve(solver.graph()); lead = plies.back().gift.boxes - lead)
        plies.push_back(playOneMove(tree, solver, lead, limits, random));

    std::vector<TrainingSample> samples;
    ValueForecast label = ValueForecast::certain(solver.value());
    Graph graph = solver.graph();
    for (bool isProvable = true; !plies.empty(); plies.pop_back()) {
        SelfPlayMove& ply = plies.back();
        const ValueForecast after = label.beforeGift(ply.gift);
        graph.undo();
        label = ply.searchForecast;
        if (ply.isBest)
            for (int place = 0; place < rowWidth; ++place)
                label.probabilities[place] =
                    std::lerp(label.probabilities[place], after.probabilities[place], tdLambda);
        isProvable = isProvable && limits.runWithin(limits.afterMoreNodes(maxNodesToProveValue), [&] {
            label = ValueForecast::certain(Solver(graph, tables, limits).value());
        });
        ply.sample.value = label.probabilities;
        samples.push_back(std::move(ply.sample));
    }
    return samples;
}

} // namespace puntigato::tools
