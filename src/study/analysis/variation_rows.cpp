#include "study/analysis/variation_rows.h"

namespace puntigato {
namespace {

/// Appends the rows of all the moves that follow `last`.
void appendRowsAfter(const AnalysisBoard& board, VariationRow last, std::vector<VariationRow>& rows) {
    for (bool goesOn = true; goesOn;) {
        const std::vector<MoveTree::Node> children = board.tree().children(last.node);
        goesOn = !children.empty() && board.continuesLine(children.front());
        for (const MoveTree::Node child : children) {
            const bool opens = !goesOn || child != children.front();
            rows.push_back({child, last.ply + 1, last.depth + (opens ? 1 : 0), opens});
            if (opens)
                appendRowsAfter(board, rows.back(), rows);
        }
        if (goesOn)
            last = {children.front(), last.ply + 1, last.depth, false};
    }
}

} // namespace

std::vector<VariationRow> variationRowsOf(const AnalysisBoard& board) {
    std::vector<VariationRow> rows{{board.start(), board.match().record.compulsoryMoveCount(), 0, false}};
    appendRowsAfter(board, rows.front(), rows);
    return rows;
}

} // namespace puntigato
