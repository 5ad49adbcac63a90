#pragma once

#include "study/analysis/analysis_board.h"

namespace puntigato {

/// A move, as the list of variations shows it.
struct OutlineRow {
    MoveTree::Node node;
    int ply;   ///< Its number.
    int depth; ///< How many variations it is inside.
    bool opensVariation;
};

/// The start, and then every move. As in a book, the variations of a move come right after it.
std::vector<OutlineRow> outlineOf(const AnalysisBoard& board);

} // namespace puntigato
