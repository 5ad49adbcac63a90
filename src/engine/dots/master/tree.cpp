#include "engine/dots/master/tree.h"

#include "engine/dots/weights.h"

#include <cmath>

namespace puntigato::dots {
namespace {

std::uint32_t tagOf(const Chain& chain) {
    return static_cast<std::uint32_t>(keyOf(chain.ends[0], chain.ends[1], chain.length));
}

ChainId chainWithTag(std::uint32_t tag, const Graph& graph) {
    return *std::ranges::find(graph.chains(), tag, [&](ChainId id) { return tagOf(graph.chain(id)); });
}

/// Returns the score lead of the player who opens the next chain, once the gift has been taken or handed
/// back. `lead` is the lead of the player who made the gift.
int leadAfter(Gift gift, int lead, const ValueForecast& rest) {
    const bool isDeclined = gift.handBackCount > 0 && rest.mean() < static_cast<float>(-gift.handBackCount);
    return isDeclined ? lead - gift.boxes + 2 * gift.handBackCount : gift.boxes - lead;
}

} // namespace

bool isQuickToSolve(const Graph& graph) {
    return graph.turns() <= weights::tree::maxTurnsToSolve ||
           graph.shortChains() <= weights::tree::maxShortChainsToSolve;
}

void MonteCarloTree::expandRoot(Solver& solver, int lead) {
    const Graph& graph = solver.graph();
    SearchLimits endless({}, nullptr); // The root is expanded even if the budget is spent.
    if (const auto known = m_nodes.find(graph.key()); known == m_nodes.end() || known->second.edges.empty())
        expand(graph, lead, controlFactsOf(solver, std::nullopt, endless));
}

void MonteCarloTree::visit(Solver& solver, int lead, SearchLimits& limits, std::optional<ChainId> first) {
    const Graph& graph = solver.graph();
    Node& root = m_nodes.at(graph.key());
    const auto forced =
        first ? std::ranges::find(root.edges, tagOf(graph.chain(*first)), &Edge::chainTag) : root.edges.end();
    visitEdge(root, forced != root.edges.end() ? *forced : selectEdge(root), solver, lead, limits);
}

std::vector<MonteCarloTree::MoveReport> MonteCarloTree::options(const Graph& graph, int lead) const {
    const Node& node = m_nodes.at(graph.key());
    std::vector<MoveReport> options;
    for (const Edge& edge : node.edges) {
        const ValueForecast forecast =
            edge.child ? edge.child->forecast.beforeGift(edge.gift) : node.forecast;
        options.push_back({chainWithTag(edge.chainTag, graph), edge.prior, edge.visits, forecast,
                           utilityOf(forecast, lead)});
    }
    std::ranges::stable_sort(options, std::greater(), [](const MoveReport& option) {
        return std::pair(option.visits, option.utility);
    });
    return options;
}

void MonteCarloTree::keepOnlyReachableFrom(const Graph& graph) {
    if (has(graph))
        markReachable(m_nodes.at(graph.key()));
    std::erase_if(m_nodes, [](const auto& entry) { return !entry.second.isReached; });
    m_bytes = 0;
    for (auto& [key, node] : m_nodes) {
        node.isReached = false;
        m_bytes += node.bytes();
    }
}

void MonteCarloTree::clear() {
    m_nodes.clear();
    m_bytes = 0;
}

void MonteCarloTree::markReachable(Node& node) {
    node.isReached = true;
    for (const Edge& edge : node.edges)
        if (edge.child && !edge.child->isReached)
            markReachable(*edge.child);
}

MonteCarloTree::Node& MonteCarloTree::storeNode(const Graph& graph, Node node) {
    const auto [place, isNew] = m_nodes.try_emplace(graph.key());
    m_bytes += node.bytes() - (isNew ? 0 : place->second.bytes());
    return place->second = std::move(node);
}

MonteCarloTree::Node& MonteCarloTree::findOrAddLeaf(Solver& solver, int lead, std::optional<bool> hasControl,
                                                    SearchLimits& limits) {
    const Graph& graph = solver.graph();
    if (const auto known = m_nodes.find(graph.key()); known != m_nodes.end())
        return known->second;
    if (isQuickToSolve(graph)) {
        const ValueForecast exact = ValueForecast::certain(solver.value());
        return storeNode(graph, {exact, exact});
    }
    const ControlFacts facts = controlFactsOf(solver, hasControl, limits);
    limits.tick(Network::costInNodes(graph));
    return expand(graph, lead, facts);
}

ControlFacts MonteCarloTree::controlFactsOf(Solver& solver, std::optional<bool> hasControl,
                                            SearchLimits& limits) const {
    if (kind() == NetworkKind::CloseGames)
        return {};
    return probeControl(solver.graph(), hasControl,
                        {weights::tree::probeNodesPerPosition, weights::tree::probeNodesPerMove},
                        solver.tables().nimbers, limits);
}

MonteCarloTree::Node& MonteCarloTree::expand(const Graph& graph, int lead, const ControlFacts& facts) {
    const Prediction prediction = m_network.predict(graph, facts);
    std::vector<ChainId> moves;
    appendUsefulMoves(graph, moves);
    std::vector<float> priors(moves.size());
    std::ranges::transform(moves, priors.begin(), [&](ChainId move) { return prediction.policy[move]; });
    softmax(priors);
    std::vector<Edge> edges;
    edges.reserve(moves.size());
    for (std::size_t index = 0; index < moves.size(); ++index)
        edges.push_back(
            {tagOf(graph.chain(moves[index])), priors[index], facts.isControlKeptBy(moves[index])});
    return storeNode(graph, {prediction.forecast, prediction.forecast, std::move(edges),
                             utilityOf(prediction.forecast, lead)});
}

void MonteCarloTree::visitEdge(Node& node, Edge& edge, Solver& solver, int lead, SearchLimits& limits) {
    limits.tick();
    Graph& graph = solver.graph();
    edge.gift = graph.open(chainWithTag(edge.chainTag, graph));
    // Work out who has control after the move. This is possible only if the move opened a short chain. After
    // a long chain the opponent may take all or hand back, so either player may be the next to move.
    const std::optional<bool> nextHasControl =
        edge.keepsControl && edge.gift.handBackCount == 0 ? std::optional(!*edge.keepsControl) : std::nullopt;
    if (!edge.child)
        edge.child = &findOrAddLeaf(solver, edge.gift.boxes - lead, nextHasControl, limits);
    else if (Node& child = *edge.child; !child.edges.empty())
        visitEdge(child, selectEdge(child), solver, leadAfter(edge.gift, lead, child.forecast), limits);
    graph.undo();
    ++edge.visits;
    ++node.visits;
    updateFromChildren(node, lead);
}

// Selects by the PUCT formula. A move with no visits is assumed to be a little worse than the moves that have
// had some.
MonteCarloTree::Edge& MonteCarloTree::selectEdge(Node& node) const {
    float tried = 0;
    for (const Edge& edge : node.edges)
        tried += edge.visits > 0 ? edge.prior : 0;
    const float untried = node.utility - weights::tree::unvisitedPenalty * std::sqrt(tried);
    const float explorationScale = m_settings.exploration * std::sqrt(static_cast<float>(node.visits + 1));
    return *std::ranges::max_element(node.edges, {}, [&](const Edge& edge) {
        return (edge.visits > 0 ? edge.utility : untried) +
               explorationScale * edge.prior / static_cast<float>(edge.visits + 1);
    });
}

void MonteCarloTree::updateFromChildren(Node& node, int lead) const {
    Row sum = node.ownForecast.probabilities;
    float total = 1;
    for (Edge& edge : node.edges) {
        if (edge.visits == 0)
            continue;
        const ValueForecast forecast = edge.child->forecast.beforeGift(edge.gift);
        const float weight = static_cast<float>(edge.visits) * static_cast<float>(edge.visits);
        edge.utility = utilityOf(forecast, lead);
        total += weight;
        for (int place = 0; place < rowWidth; ++place)
            sum[place] += weight * forecast.probabilities[place];
    }
    for (int place = 0; place < rowWidth; ++place)
        node.forecast.probabilities[place] = sum[place] / total;
    node.utility = utilityOf(node.forecast, lead);
}

float MonteCarloTree::utilityOf(const ValueForecast& forecast, int lead) const {
    return forecast.expected([&](int value) {
        const auto margin = static_cast<float>(lead + value);
        return margin / (std::abs(margin) + m_settings.marginOfHalfUtility);
    });
}

} // namespace puntigato::dots
