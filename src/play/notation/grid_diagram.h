#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Reads and writes diagrams of tic-tac-toe. A diagram is three rows of marks, with or without the frame that
/// `puntigato-cli` draws around them. Each function here has the contract of the function with the similar
/// name in diagram.h.
namespace puntigato {

bool startsGridDiagram(const QList<TextLine>& lines, qsizetype first);
ImportResult readGridDiagram(const QList<TextLine>& lines, qsizetype first,
                             const std::optional<Table>& tableFromHeading, Seat mover);
QString gridDiagramOf(const Table& table);

} // namespace puntigato
