#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Boards drawn in text.
namespace puntigato {

/// Whether one has its first row there.
bool startsDiagram(const QList<TextLine>& lines, qsizetype first);

/// `mover` is for one that does not say who moves. Throws a Problem.
Import readDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                   Seat mover);

/// Of the table's start, with a line end after each row. It shows neither who drew a line nor who moves.
QString diagramOf(const Table& table);

} // namespace puntigato
