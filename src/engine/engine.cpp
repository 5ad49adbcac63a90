#include "engine/engine.h"

#include "engine/core/spare_memory.h"
#include "engine/dots/casual_players.h"
#include "engine/dots/master/master.h"
#include "engine/dots/weights.h"

#include <utility>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

/// Below `master`, a search has tables of its own, and forgets them.
constexpr std::size_t freshBytes = std::size_t{256} << 10;

SearchLimits::Limit endOf(Level level, const Budget& budget) {
    SearchLimits::Limit end{std::min(budget.nodes.value_or(SearchLimits::endless), skillsOf(level).nodes)};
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
    if (!searches(level))
        return {chooseMove(position, level, random)};
    try {
        if (dots::playsCasually(position.as<DotsPosition>(), skillsOf(level)))
            return {chooseMove(position, level, random)};
        return search(position, level, random, budget);
    } catch (const std::bad_alloc&) {
        setMemory(m_mebibytes);
        return {chooseMove(position, Level::Medium, random)};
    }
}

void Engine::ponder(const Position& position, Budget budget) {
    budget.hurries = false;
    const int threads = std::exchange(m_threads, 1);
    Random random(0);
    think(position, Level::Master, random, budget);
    m_threads = threads;
}

void Engine::setMemory(int mebibytes) {
    m_mebibytes = mebibytes;
    m_tables.reset();
    m_pilot.reset();
}

void Engine::forget() {
    if (m_tables)
        m_tables->clear();
    m_pilot.reset();
}

Analysis Engine::search(const Position& position, Level level, Random& random, const Budget& budget) {
    SearchLimits limits(endOf(level, budget), budget.stop);
    // One draw, however long the search, so that its timing cannot shift the dice of a seeded game.
    Random own(random.below(std::numeric_limits<int>::max()));
    std::optional<dots::TranspositionTables> fresh;
    if (level == Level::Master) {
        // In another game the old facts are still true, but would crowd out the new.
        if (const std::size_t left = position.legalMoves().size();
            std::exchange(m_linesLeft, left) + 8 < left)
            forget();
        const std::size_t quarter = static_cast<std::size_t>(m_mebibytes) << 18;
        if (!m_tables)
            m_tables = std::make_unique<dots::TranspositionTables>(affordable(3 * quarter),
                                                                   dots::Shortcuts::OfSmallBoards);
        if (!m_pilot)
            m_pilot =
                std::make_unique<dots::Pilot>(affordable(std::min(quarter, dots::weights::tree::mostBytes)));
    }
    // A budget in nodes is there to be repeatable, which threads are not.
    const bool alone =
        budget.nodes.value_or(SearchLimits::endless) < SearchLimits::endless || level != Level::Master;
    dots::SearchContext context{level == Level::Master ? *m_tables : fresh.emplace(freshBytes), limits, own,
                                alone ? 1 : m_threads, level == Level::Master ? m_pilot.get() : nullptr};
    Analysis analysis = analyse(position.as<DotsPosition>(), budget.hurries, context);
    analysis.nodes = limits.nodes();
    return analysis;
}

} // namespace puntigato
