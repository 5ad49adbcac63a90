#include "engine/engine.h"

#include "engine/core/spare_memory.h"
#include "engine/dots/casual_players.h"
#include "engine/dots/master/master.h"
#include "engine/dots/weights.h"

#include <utility>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

/// The levels below `master` make new transposition tables for each search, and then discard them. This is
/// their size.
constexpr std::size_t temporaryTableBytes = std::size_t{256} << 10;

/// The limit for one move's search. It keeps a little of the budget's time in reserve, so that the move is
/// not late.
SearchLimits::Limit searchLimitFor(Level level, const Budget& budget) {
    SearchLimits::Limit end{
        std::min(budget.nodes.value_or(SearchLimits::unlimitedNodes), skillsOf(level).nodes)};
    if (budget.time)
        end.time = SearchLimits::Clock::now() + *budget.time -
                   std::min<std::chrono::microseconds>(*budget.time / 8, 3ms);
    else if (level == Level::Master && !budget.nodes)
        end.time = SearchLimits::Clock::now() + Engine::masterTime;
    return end;
}

} // namespace

Engine::Engine() = default;

Engine::~Engine() = default;

Analysis Engine::think(const Position& position, Level level, Random& random, const Budget& budget) {
    if (!usesSearch(level))
        return {chooseMoveWithoutSearch(position, level, random)};
    try {
        if (dots::playsCasually(position.as<DotsPosition>(), skillsOf(level)))
            return {chooseMoveWithoutSearch(position, level, random)};
        return search(position, level, random, budget);
    } catch (const std::bad_alloc&) {
        setMemory(m_maxMebibytes);
        return {chooseMoveWithoutSearch(position, Level::Medium, random)};
    }
}

void Engine::ponder(const Position& position, Budget budget) {
    budget.capturesAtOnce = false;
    const int threads = std::exchange(m_maxThreads, 1);
    Random random(0);
    think(position, Level::Master, random, budget);
    m_maxThreads = threads;
}

void Engine::setMemory(int mebibytes) {
    m_maxMebibytes = mebibytes;
    m_transpositionTables.reset();
    m_neuralSearch.reset();
}

void Engine::clearCaches() {
    if (m_transpositionTables)
        m_transpositionTables->clear();
    m_neuralSearch.reset();
}

Analysis Engine::search(const Position& position, Level level, Random& random, const Budget& budget) {
    SearchLimits limits(searchLimitFor(level, budget), budget.stop);
    // The search gets a random generator of its own, seeded with one number from the game's generator. The
    // game's generator thus advances by the same amount however long the search takes. So timing cannot
    // change the later random numbers of a seeded game.
    Random own(random.below(std::numeric_limits<int>::max()));
    std::optional<dots::TranspositionTables> fresh;
    if (level == Level::Master) {
        // If many more lines are free than at the last search, a new game has begun, so clear the caches.
        // Their entries are still true, but would crowd out those of the new game.
        if (const std::size_t left = position.legalMoves().size();
            std::exchange(m_freeLinesAtLastSearch, left) + 8 < left)
            clearCaches();
        const std::size_t quarter = static_cast<std::size_t>(m_maxMebibytes) << 18;
        if (!m_transpositionTables)
            m_transpositionTables = std::make_unique<dots::TranspositionTables>(
                affordableBytes(3 * quarter), dots::SolverShortcuts::OfSmallBoards);
        if (!m_neuralSearch)
            m_neuralSearch = std::make_unique<dots::NeuralSearch>(
                affordableBytes(std::min(quarter, dots::weights::tree::maxBytes)));
    }
    // A search with a budget in nodes must be repeatable, so it uses only one thread.
    const bool alone = budget.nodes.value_or(SearchLimits::unlimitedNodes) < SearchLimits::unlimitedNodes ||
                       level != Level::Master;
    dots::SearchContext context{
        level == Level::Master ? *m_transpositionTables : fresh.emplace(temporaryTableBytes), limits, own,
        alone ? 1 : m_maxThreads, level == Level::Master ? m_neuralSearch.get() : nullptr};
    Analysis analysis = analyseBySearch(position.as<DotsPosition>(), budget.capturesAtOnce, context);
    analysis.nodes = limits.nodes();
    return analysis;
}

} // namespace puntigato
