#pragma once

#include "study/analysis/analysis_board.h"

namespace puntigato {

/// A move, as the list of variations shows it.
struct VariationRow {
    MoveTree::Node node;
    int ply;   ///< The move's number.
    int depth; ///< How deeply the move is nested in variations: 0 on the main line.
    bool opensVariation;
};

/// A row for the starting position, and then one for every move. As in a book, the alternatives to a move
/// come right after it.
std::vector<VariationRow> variationRowsOf(const AnalysisBoard& board);

} // namespace puntigato
