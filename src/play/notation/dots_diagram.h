#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Reads and writes diagrams of Dots and Boxes, which are drawn with the characters `+`, `-` and `|`. The
/// boxes may be any number of characters wide. Diagrams in the style of PRsBoxes, another Dots and Boxes
/// program, can be read too. Each function here has the contract of the function with the similar name in
/// diagram.h.
namespace puntigato {

bool startsDotsDiagram(const QList<TextLine>& lines, qsizetype first);
ImportResult readDotsDiagram(const QList<TextLine>& lines, qsizetype first,
                             const std::optional<Table>& tableFromHeading, Seat mover);
QString dotsDiagramOf(const Table& table);

} // namespace puntigato
