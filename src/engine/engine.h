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
    /// Lets `master` search a position in which its opponent is to move, on one thread, so that its tables
    /// know more when its own turn comes. It ends early if the position is proved.
    void ponder(const Position& position, Budget budget);

    /// Sets how many threads `master` may use. Like the memory in `setMemory`, this is an upper limit: the
    /// engine uses less on a system that is short of threads or memory.
    void setThreads(int threads) { m_threads = threads; }
    /// Frees `master`'s memory, and sets how much it may take. Nothing is allocated until `master` next
    /// searches.
    void setMemory(int mebibytes);
    /// Empties `master`'s transposition tables, and drops its search tree.
    void clearCaches();

private:
    Analysis search(const Position& position, Level level, Random& random, const Budget& budget);

    std::unique_ptr<dots::TranspositionTables> m_tables;
    std::unique_ptr<dots::NeuralSearch> m_neuralSearch;
    int m_mebibytes = defaultMebibytes;
    int m_threads = 1;
    /// How many lines were free at `master`'s last search. A much larger number means that a new game has
    /// begun.
    std::size_t m_linesLeft = 0;
};

} // namespace puntigato
