#include "engine/dots/master/playouts.h"

#include "engine/dots/search/nimstring.h"
#include "engine/dots/weights.h"

#include <algorithm>
#include <cmath>

namespace puntigato::dots {
namespace {

using namespace weights::playout;

/// Plays quick games from one position. Each game goes on until the solver can finish it cheaply.
class Playout {
public:
    Playout(const Graph& graph, bool fightForControl, SearchContext& context)
        : m_solver(graph, context.tables, context.limits),
          m_nimstring(context.tables.nimbers, context.limits),
          m_context(context),
          m_fightsForControl(fightForControl) {}

    int valueOf(ChainId move) {
        m_context.limits.tick();
        const Gift gift = graph().open(move);
        const bool solvable =
            graph().turns() <= solvableTurns ||
            (graph().shortChains() <= solvableShortChains && graph().chains().size() <= solvableChains);
        const int rest = solvable ? m_solver.value() : valueOf(chooseMove());
        graph().undo();
        return gift.value(rest);
    }

private:
    Graph& graph() { return m_solver.graph(); }

    ChainId chooseMove() {
        if (m_fightsForControl && !m_nimstring.moverLoses(graph()).value_or(true)) {
            std::vector<ChainId> moves = shuffledMoves(graph(), m_context.random);
            std::ranges::stable_sort(moves, {}, [this](ChainId move) { return graph().chain(move).length; });
            for (const ChainId move : moves) {
                const bool wins =
                    graph().open(move).handBackCount == 0 && m_nimstring.moverLoses(graph()).value_or(false);
                graph().undo();
                if (wins)
                    return move;
            }
        }
        return cheapestMove(graph(), m_context.random);
    }

    Solver m_solver;
    Nimstring m_nimstring;
    SearchContext& m_context;
    bool m_fightsForControl;
};

/// The totals of one move's playouts.
struct PlayoutTotals {
    ChainId move;
    int games = 0;
    double value = 0;
    double ratingSum = 0; ///< The sum of the results, each from -1 for a wide loss to 1 for a wide win.

    double meanRating() const { return games == 0 ? -2 : ratingSum / games; }
};

} // namespace

ChainId cheapestMove(const Graph& graph, Random& random) {
    // It is better to open a loop than a long chain of the same length. To keep control, the opponent must
    // hand back four boxes of a loop and only two of a chain.
    const auto cost = [](const Chain& chain) {
        const bool returns = chain.ends[0] == chain.ends[1] && chain.ends[0] != outsideJoint;
        return chain.isLong() ? longChainCost + chain.length + (chain.isLoop() ? loopCost : 0) +
                                    (returns && !chain.isLoop() ? returningChainCost : 0)
                              : chain.length;
    };
    const auto chains = graph.chains();
    const std::size_t start = random.below(static_cast<int>(chains.size()));
    ChainId cheapest = chains[start];
    for (std::size_t step = 1; step < chains.size() && graph.chain(cheapest).length > 0; ++step)
        if (const ChainId id = chains[(start + step) % chains.size()];
            cost(graph.chain(id)) < cost(graph.chain(cheapest)))
            cheapest = id;
    return cheapest;
}

std::vector<ScoredMove> rankByPlayouts(const Graph& graph, const std::vector<ChainId>& moves,
                                       int winningValue, bool fightForControl, SearchContext& context) {
    std::vector<PlayoutTotals> totals;
    totals.reserve(moves.size());
    for (const ChainId move : moves)
        totals.push_back({move});
    // A playout's margin is divided by this scale and then mapped to the range from -1 to 1. One box thus
    // matters much when the game is close, and little when it is clearly won or lost.
    const double scale = minScale + graph.boxes() / boxesPerScale;
    std::span<PlayoutTotals> running = totals;
    for (auto stages = std::bit_width(std::max<std::size_t>(totals.size() - 1, 1)); stages > 0; --stages) {
        context.limits.runWithin(context.limits.shareOfRemaining(1.0 / static_cast<double>(stages)), [&] {
            Playout playout(graph, fightForControl, context);
            for (int round = 0; round < maxRounds; ++round) {
                for (PlayoutTotals& total : running) {
                    const int value = playout.valueOf(total.move);
                    const double margin = (value - winningValue + 1) / scale;
                    ++total.games;
                    total.value += value;
                    total.ratingSum += margin / (1 + std::abs(margin));
                }
            }
        });
        std::ranges::stable_sort(running, std::greater(), &PlayoutTotals::meanRating);
        running = running.first((running.size() + 1) / 2);
    }
    std::vector<ScoredMove> ranking;
    ranking.reserve(totals.size());
    for (const PlayoutTotals& total : totals)
        ranking.push_back(
            {total.move, total.games > 0 ? std::optional(total.value / total.games) : std::nullopt});
    return ranking;
}

} // namespace puntigato::dots
