#pragma once

#include "tools/book/book_writer.h"

#include <filesystem>
#include <functional>

namespace puntigato::tools {

/// What has been done in this run when a layer of borders is finished.
struct LayerReport {
    int borderLines;
    int blocksSolved;              ///< Those that an earlier run had not.
    std::int64_t positionsChecked; ///< Against the solver, from those blocks.
};

/// Finds the value of every position of the board, and returns those that belong in the book. The work is
/// kept in the folder, two layers of blocks at a time, so a run that was stopped goes on where it was. The
/// solver is checked against every block. Throws a `std::runtime_error` if they differ, or if a file fails.
std::vector<BookEntry> solveWholeBoard(dots::BookBoard board, const std::filesystem::path& folder,
                                       int threads, const std::function<void(const LayerReport&)>& report);

} // namespace puntigato::tools
