#include "engine/engine.h"

#include "engine/dots/master/master.h"
#include "engine/spare_memory.h"

#include <utility>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

constexpr std::int64_t expertNodes = 4'000;
constexpr std::size_t expertBytes = std::size_t{256} << 10;
constexpr auto masterTime = 1s;

Meter::Mark endOf(Level level, const Budget& budget) {
    Meter::Mark end{std::min(budget.nodes.value_or(Meter::endless),
                             level == Level::Expert ? expertNodes : Meter::endless)};
    if (budget.time)
        end.time =
            Meter::Clock::now() + *budget.time - std::min<std::chrono::microseconds>(*budget.time / 8, 3ms);
    else if (level == Level::Master && !budget.nodes)
        end.time = Meter::Clock::now() + masterTime;
    return end;
}

} // namespace

Engine::Engine() = default;

Engine::~Engine() = default;

Analysis Engine::think(const Position& position, Level level, Random& random, const Budget& budget) {
    if (!searches(level))
        return {chooseMove(position, level, random)};
    try {
        return search(position, level, random, budget);
    } catch (const std::bad_alloc&) {
        m_memory.reset();
        return {chooseMove(position, Level::Medium, random)};
    }
}

void Engine::setMemory(int mebibytes) {
    m_mebibytes = mebibytes;
    m_memory.reset();
}

void Engine::forget() {
    if (m_memory)
        m_memory->clear();
}

Analysis Engine::search(const Position& position, Level level, Random& random, const Budget& budget) {
    Meter meter(endOf(level, budget), budget.stop);
    // One draw, however long the search, so that its timing cannot shift the dice of a seeded game.
    Random own(random.below(std::numeric_limits<int>::max()));
    std::optional<dots::Memory> fresh;
    if (level == Level::Master) {
        // In another game the old facts are still true, but would crowd out the new.
        if (const std::size_t left = position.legalMoves().size();
            std::exchange(m_linesLeft, left) + 8 < left)
            forget();
        if (!m_memory)
            m_memory =
                std::make_unique<dots::Memory>(affordable(static_cast<std::size_t>(m_mebibytes) << 20));
    }
    // A budget in nodes is there to be repeatable, which threads are not.
    const bool alone = budget.nodes.value_or(Meter::endless) < Meter::endless || level == Level::Expert;
    dots::Workshop shop{level == Level::Master ? *m_memory : fresh.emplace(expertBytes), meter, own,
                        alone ? 1 : m_threads};
    Analysis analysis = analyse(position.as<DotsPosition>(), budget.hurries, shop);
    analysis.nodes = meter.nodes();
    return analysis;
}

} // namespace puntigato
