#pragma once

#include "ui/sheets/sheet.h"

/// For a sheet with puzzles: pages of them, and then one page with all their answers.
namespace puntigato {

int worksheetPages(const Sheet& sheet);
void paintWorksheet(QPainter& painter, const Sheet& sheet, int pageIndex);

} // namespace puntigato
