#pragma once

#include "tools/book/book_writer.h"

#include <filesystem>
#include <functional>

namespace puntigato::tools {

/// The work that this run of the tool did on one layer, which is all the borders with the same number of
/// drawn lines.
struct LayerReport {
    /// How many lines are drawn in each border of the layer.
    int borderLines;
    /// How many borders this run solved, not counting those of an earlier run.
    int blocksSolved;
    /// How many positions this run checked against the solver.
    std::int64_t positionsChecked;
};

/// Finds the value of every position of the board, and returns the positions that belong in the book. The
/// work is kept in `folder`, two layers of blocks at a time, so a run that was stopped continues where it
/// was. A sample of every block is compared with the solver. Throws a `std::runtime_error` if they differ, or
/// if a file cannot be read or written.
std::vector<BookEntry> solveWholeBoard(dots::BookBoard board, const std::filesystem::path& folder,
                                       int threads, const std::function<void(const LayerReport&)>& report);

} // namespace puntigato::tools
