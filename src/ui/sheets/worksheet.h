#pragma once

#include "ui/sheets/sheet.h"

/// Prints worksheets. A worksheet has a worked example, one or more pages of puzzles, and a last page with
/// all the answers.
namespace puntigato {

/// How many worksheets a set makes.
int worksheetCountOf(const Unit& set);
/// Makes the set's worksheet number `part`, from 0. It runs the coach to get the explanation of the example.
Worksheet worksheetOf(const Unit& set, int part);

/// The number of pages, including the page of answers.
int worksheetPageCount(const Sheet& sheet);
void paintWorksheet(QPainter& painter, const Sheet& sheet, const Worksheet& worksheet, int pageIndex);

} // namespace puntigato
