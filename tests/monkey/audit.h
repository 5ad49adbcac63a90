#pragma once

#include "monkey/subject.h"

/// Checks of the screen that must pass whatever the user has done. Each throws a runtime_error that says what
/// is wrong.
namespace puntigato::test {

/// Checks the board, the score cards, the move list, the banner and the buttons against a replay of the
/// game's record. Also checks that a pupil in class has reached no page that is closed to pupils.
void auditScreen(const Subject& app);

/// Checks that no hidden widget has the focus, since it would still receive the keys.
void auditFocus();

/// Checks that the board, as its partial repaints have left it, looks like the same board painted afresh.
void auditPixels(BoardView& board);

} // namespace puntigato::test
