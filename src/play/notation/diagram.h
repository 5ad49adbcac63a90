#pragma once

#include "play/notation/import.h"
#include "play/notation/text_lines.h"

/// Reads and writes diagrams, which are boards drawn with text characters.
namespace puntigato {

/// Whether `lines[first]` is the first row of a diagram.
bool startsDiagram(const QList<TextLine>& lines, qsizetype first);

/// Reads the diagram that starts at `lines[first]`. If a heading above the diagram, such as "puntito 6x6",
/// states the game and the board's size, `tableFromHeading` holds them. `mover` is the seat to move, unless
/// the diagram states another. Throws a Problem if the diagram has an error.
ImportResult readDiagram(const QList<TextLine>& lines, qsizetype first,
                         const std::optional<Table>& tableFromHeading, Seat mover);

/// Draws the position at which the `Table` starts, with a newline after each row of text. The diagram shows
/// neither who drew each line nor who is to move.
QString diagramOf(const Table& table);

} // namespace puntigato
