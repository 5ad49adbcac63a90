#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Diagrams of tic-tac-toe: three rows of marks, with or without the frame that the terminal draws. See
/// diagram.h for the functions' contracts.
namespace puntigato {

bool startsGridDiagram(const QList<TextLine>& lines, qsizetype first);
ImportResult readGridDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                             Seat mover);
QString gridDiagramOf(const Table& table);

} // namespace puntigato
