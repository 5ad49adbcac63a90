#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Diagrams of Dots and Boxes, drawn with `+ - |` at any width. Diagrams in the style of PRsBoxes, another
/// Dots and Boxes program, can be read too. See diagram.h for the functions' contracts.
namespace puntigato {

bool startsDotsDiagram(const QList<TextLine>& lines, qsizetype first);
ImportResult readDotsDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                             Seat mover);
QString dotsDiagramOf(const Table& table);

} // namespace puntigato
