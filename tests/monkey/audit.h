#pragma once

#include "support/window_driver.h"

/// What must hold whatever anyone has done. Each throws a runtime_error that says what does not.
namespace puntigato::test {

void require(bool holds, const QString& otherwise);

/// The board, the cards, the list, the banner and the buttons against a replay of the record.
void auditScreen(const WindowDriver& app);

/// The file that holds the present game; empty if it has none yet.
QString fileOf(const Autosaver& autosaver, const Match& match);
void auditFile(const QString& path, const Match& match);

/// The board as its partial repaints have left it, against the same board painted afresh.
void auditPixels(BoardView& board);

} // namespace puntigato::test
