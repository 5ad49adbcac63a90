#include "engine/dots/master/close_game.h"

#include "engine/dots/book/book.h"
#include "engine/dots/master/proof.h"
#include "engine/dots/weights.h"

namespace puntigato::dots {
namespace {

using namespace weights::close_game;

/// Picks at random among the moves that look about as good as the first, so that a person who has won once
/// cannot simply replay that game.
MonteCarloTree::MoveReport pickAmongBestMoves(std::vector<MonteCarloTree::MoveReport> options,
                                              Random& random) {
    std::erase_if(options, [best = options.front()](const MonteCarloTree::MoveReport& each) {
        return each.visits * visitRatioForEqual < best.visits ||
               each.utility < best.utility - utilityGapForEqual;
    });
    if (options.front().visits == 0)
        return std::ranges::max(options, {}, &MonteCarloTree::MoveReport::prior);
    return random.pick(options);
}

/// The state of one call of `searchCloseGame`.
class CloseGameSearch {
public:
    CloseGameSearch(const Graph& graph, int winningValue, SearchContext& context)
        : m_graph(graph), m_winningValue(winningValue), m_context(context), m_proof(graph) {}

    SearchResult search() {
        SearchLimits& limits = m_context.limits;
        if (hasBook(m_graph.lattice().size()))
            limits.runWithin(limits.shareOfRemaining(proofShareOnBookBoards),
                             [&] { mtdf(m_proof, m_graph, m_winningValue, m_context); });
        else if (isProofInReach(m_graph, firstNodes))
            limits.runWithin(limits.afterMoreNodes(firstNodes),
                             [&] { mtdf(m_proof, m_graph, m_winningValue, m_context); });
        if (!m_proof.isExact())
            rankMoves(firstNodes);
        for (std::int64_t nodes = firstNodes; !m_proof.isExact() && !limits.isSpent();
             nodes = std::min(2 * nodes, maxNodes)) {
            if (m_proof.value.lower < m_winningValue)
                rankMoves(nodes);
            if (m_context.neuralSearch->isFull() || isProofInReach(m_graph, nodes / proofNodesDivisor))
                limits.runWithin(limits.afterMoreNodes(nodes * proofNodesPerTreeNode * m_context.threads),
                                 [&] { runExactSearch(); });
        }
        return m_proof.combineWithEstimate(m_proof.isExact() ? SearchResult() : bestEstimatedMove(),
                                           m_winningValue);
    }

private:
    /// Runs the neural search for this many nodes, and stores its ranking in `m_rankedMoves`. If there is no
    /// ranking yet, one is made even when the budget is spent.
    void rankMoves(std::int64_t nodes) {
        SearchLimits& limits = m_context.limits;
        const auto searchTree = [&] {
            m_rankedMoves =
                m_context.neuralSearch->search(m_graph, 1 - m_winningValue, m_context.tables, limits).options;
        };
        if (!limits.runWithin(limits.afterMoreNodes(nodes), searchTree) && m_rankedMoves.empty())
            searchTree();
    }

    /// The moves that may still win the game, the best first. A move is left out once its value is proved to
    /// be below `m_winningValue`.
    std::vector<MonteCarloTree::MoveReport> unrefutedMoves() const {
        std::vector<MonteCarloTree::MoveReport> options = m_rankedMoves;
        std::erase_if(options, [&](const MonteCarloTree::MoveReport& each) {
            return std::ranges::count(m_refuted, each.move) > 0;
        });
        return options;
    }

    void runExactSearch() {
        if (!m_proof.value.canDecide(m_winningValue)) {
            std::vector<ChainId> before;
            std::ranges::transform(unrefutedMoves(), std::back_inserter(before),
                                   &MonteCarloTree::MoveReport::move);
            std::vector<ChainId> left = before;
            testCandidates(m_proof, m_graph, left, m_winningValue, m_context);
            m_refuted.insert(m_refuted.end(), before.begin(), before.end() - std::ssize(left));
        }
        mtdf(m_proof, m_graph, m_winningValue, m_context);
    }

    /// The move to play when the position has not been solved. Normally it is the best ranked of the moves
    /// that may still win. If those all look hopeless, it is the best ranked of all the moves, even one that
    /// is proved not to win, since the opponent may miss the right reply.
    SearchResult bestEstimatedMove() const {
        const std::vector<MonteCarloTree::MoveReport> open = unrefutedMoves();
        const auto wins = [&](int value) { return value >= m_winningValue; };
        const bool isHopeful =
            !open.empty() && open.front().visits > 0 && open.front().forecast.expected(wins) > minWinChance;
        const MonteCarloTree::MoveReport best =
            pickAmongBestMoves(isHopeful ? open : m_rankedMoves, m_context.random);
        const double mean = best.forecast.mean();
        return {best.move,
                isHopeful || m_refuted.empty() ? mean : std::min<double>(mean, m_winningValue - 1)};
    }

    const Graph& m_graph;
    int m_winningValue;
    SearchContext& m_context;
    Proof m_proof;
    std::vector<MonteCarloTree::MoveReport> m_rankedMoves;
    std::vector<ChainId> m_refuted;
};

} // namespace

SearchResult searchCloseGame(const Graph& graph, int winningValue, SearchContext& context) {
    return CloseGameSearch(graph, winningValue, context).search();
}

} // namespace puntigato::dots
