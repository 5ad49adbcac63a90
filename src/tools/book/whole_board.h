#pragma once

#include "tools/book/book_writer.h"

#include <filesystem>
#include <functional>

namespace puntigato::tools {

/// A progress report on one layer of the work. A layer is all the borders (sets of lines on the edge of the
/// board) that have the same number of drawn lines.
struct LayerReport {
    /// How many lines are drawn in each border of the layer.
    int borderLines;
    /// How many blocks of values were computed, one for each border. Blocks that an earlier run of the tool
    /// left on disk are not counted.
    int blocksSolved;
    /// How many positions this run checked against the solver.
    std::int64_t positionsChecked;
};

/// Finds the value of every position of the board, and returns the positions that belong in the opening book.
/// The partial results are saved in `folder`, so a run that was stopped continues where it left off. To save
/// space, only the blocks of the last two layers are kept there. Random positions of every block are also
/// valued by the engine's solver. Throws a `std::runtime_error` if the two values differ, or if a file cannot
/// be read or written.
std::vector<BookEntry> solveWholeBoard(dots::BookBoard board, const std::filesystem::path& folder,
                                       int threads, const std::function<void(const LayerReport&)>& report);

} // namespace puntigato::tools
