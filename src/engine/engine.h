#pragma once

#include "engine/core/analysis.h"
#include "engine/levels.h"

#include <memory>

namespace puntigato {

namespace dots {
class NeuralSearch;
struct TranspositionTables;
} // namespace dots

/// Chooses moves at any level, and keeps what `master` learns from one move to the next. Only one thread may
/// call it at a time.
class Engine {
public:
    static constexpr int defaultMebibytes = 64;
    static constexpr std::chrono::milliseconds masterTime{1000};

    Engine();
    ~Engine();

    /// Chooses a move. The game must not be over, and the level must be one of that game's levels. Below
    /// `master`, the same position and the same random numbers always give the same move.
    Analysis think(const Position& position, Level level, Random& random, const Budget& budget = {});
    /// Lets the level `master` think while its opponent is to move. The search uses one thread, and its
    /// results stay in the transposition tables for `master`'s next move. It ends early if it proves the
    /// position's value.
    void ponder(const Position& position, Budget budget);

    /// Sets how many threads `master` may use. Like the memory in `setMemory`, this is an upper limit: the
    /// engine uses less on a system that is short of threads or memory.
    void setThreads(int threads) { m_maxThreads = threads; }
    /// Sets how much memory the level `master` may use, and frees the memory that it holds. Nothing is
    /// allocated again until `master` next searches.
    void setMemory(int mebibytes);
    /// Empties `master`'s transposition tables, and drops its search tree.
    void clearCaches();

private:
    Analysis search(const Position& position, Level level, Random& random, const Budget& budget);

    std::unique_ptr<dots::TranspositionTables> m_transpositionTables;
    std::unique_ptr<dots::NeuralSearch> m_neuralSearch;
    int m_maxMebibytes = defaultMebibytes;
    int m_maxThreads = 1;
    /// If a position has many more free lines than this, the engine assumes that a new game has begun.
    std::size_t m_freeLinesAtLastSearch = 0;
};

} // namespace puntigato
