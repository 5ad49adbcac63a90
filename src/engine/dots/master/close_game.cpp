#include "engine/dots/master/close_game.h"

#include "engine/dots/book/book.h"
#include "engine/dots/master/proof.h"
#include "engine/dots/weights.h"

namespace puntigato::dots {
namespace {

using namespace weights::close_game;

/// So that a game that was won once cannot simply be played again.
Tree::Option anyOfTheBest(std::vector<Tree::Option> options, Random& random) {
    std::erase_if(options, [best = options.front()](const Tree::Option& each) {
        return each.visits * fewerVisitsForEqual < best.visits ||
               each.utility < best.utility - lessUtilityForEqual;
    });
    if (options.front().visits == 0)
        return std::ranges::max(options, {}, &Tree::Option::prior);
    return random.pick(options);
}

class CloseGame {
public:
    CloseGame(const Graph& graph, int needed, SearchContext& context)
        : m_graph(graph), m_needed(needed), m_context(context), m_proof(graph) {}

    Result search() {
        SearchLimits& limits = m_context.limits;
        if (hasBook(m_graph.lattice().size()))
            limits.within(limits.share(shareWithBook), [&] { mtdf(m_proof, m_graph, m_needed, m_context); });
        else if (isProofInReach(m_graph, firstNodes))
            limits.within(limits.after(firstNodes), [&] { mtdf(m_proof, m_graph, m_needed, m_context); });
        if (!m_proof.isExact())
            consult(firstNodes);
        for (std::int64_t nodes = firstNodes; !m_proof.isExact() && !limits.isSpent();
             nodes = std::min(2 * nodes, mostNodes)) {
            if (m_proof.value.lower < m_needed)
                consult(nodes);
            if (m_context.pilot->isFull() || isProofInReach(m_graph, nodes / reachDivisor))
                limits.within(limits.after(nodes * proofPerPilot * m_context.threads), [&] { prove(); });
        }
        return m_proof.conclude(m_proof.isExact() ? Result() : favourite(), m_needed);
    }

private:
    void consult(std::int64_t nodes) {
        SearchLimits& limits = m_context.limits;
        const auto consider = [&] {
            m_options = m_context.pilot->consider(m_graph, 1 - m_needed, m_context.tables, limits).options;
        };
        if (!limits.within(limits.after(nodes), consider) && m_options.empty())
            consider();
    }

    /// The moves that have not been proved to fall short, the best first.
    std::vector<Tree::Option> unrefuted() const {
        std::vector<Tree::Option> options = m_options;
        std::erase_if(options,
                      [&](const Tree::Option& each) { return std::ranges::count(m_refuted, each.move) > 0; });
        return options;
    }

    void prove() {
        if (!m_proof.value.decide(m_needed)) {
            std::vector<ChainId> before;
            std::ranges::transform(unrefuted(), std::back_inserter(before), &Tree::Option::move);
            std::vector<ChainId> left = before;
            testCandidates(m_proof, m_graph, left, m_needed, m_context);
            m_refuted.insert(m_refuted.end(), before.begin(), before.end() - std::ssize(left));
        }
        mtdf(m_proof, m_graph, m_needed, m_context);
    }

    /// A move that is refuted may still be the best try, if those that are left look hopeless.
    Result favourite() const {
        const std::vector<Tree::Option> open = unrefuted();
        const auto wins = [&](int value) { return value >= m_needed; };
        const bool isHopeful =
            !open.empty() && open.front().visits > 0 && open.front().forecast.expected(wins) > leastHope;
        const Tree::Option best = anyOfTheBest(isHopeful ? open : m_options, m_context.random);
        const double mean = best.forecast.mean();
        return {best.move, isHopeful || m_refuted.empty() ? mean : std::min<double>(mean, m_needed - 1)};
    }

    const Graph& m_graph;
    int m_needed;
    SearchContext& m_context;
    Proof m_proof;
    std::vector<Tree::Option> m_options;
    std::vector<ChainId> m_refuted;
};

} // namespace

Result searchCloseGame(const Graph& graph, int needed, SearchContext& context) {
    return CloseGame(graph, needed, context).search();
}

} // namespace puntigato::dots
