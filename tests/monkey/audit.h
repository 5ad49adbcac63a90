#pragma once

#include "monkey/subject.h"

/// What must hold of the screen, whatever anyone has done. Each throws a runtime_error that says what does
/// not.
namespace puntigato::test {

/// The board, the cards, the list, the banner and the buttons against a replay of the record.
void auditScreen(const Subject& app);

/// Keys would reach a widget that has the focus even on a page that is hidden.
void auditFocus();

/// The board as its partial repaints have left it, against the same board painted afresh.
void auditPixels(BoardView& board);

} // namespace puntigato::test
