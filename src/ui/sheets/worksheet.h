#pragma once

#include "ui/sheets/sheet.h"

/// For a sheet with puzzles: a worked example, pages of them, and then one page with all their answers.
namespace puntigato {

/// How many worksheets a set makes.
int partsOf(const Unit& set);
/// It asks the coach about the example.
Worksheet worksheetOf(const Unit& set, int part);

int worksheetPages(const Sheet& sheet);
void paintWorksheet(QPainter& painter, const Sheet& sheet, const Worksheet& worksheet, int pageIndex);

} // namespace puntigato
