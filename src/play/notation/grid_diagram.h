#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Three rows of marks, bare or in the frame that the terminal draws. diagram.h has the contracts.
namespace puntigato {

bool startsGridDiagram(const QList<TextLine>& lines, qsizetype first);
Import readGridDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                       Seat mover);
QString gridDiagramOf(const Table& table);

} // namespace puntigato
