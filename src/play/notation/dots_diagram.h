#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Dots, lines and boxes in `+ - |`, narrow or wide, with PRsBoxes' signs too. diagram.h has the contracts.
namespace puntigato {

bool startsDotsDiagram(const QList<TextLine>& lines, qsizetype first);
Import readDotsDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                       Seat mover);
QString dotsDiagramOf(const Table& table);

} // namespace puntigato
