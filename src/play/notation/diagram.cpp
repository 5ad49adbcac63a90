#include "play/notation/diagram.h"

#include "play/notation/dots_diagram.h"
#include "play/notation/grid_diagram.h"

namespace puntigato {

bool startsDiagram(const QList<TextLine>& lines, qsizetype first) {
    return startsGridDiagram(lines, first) || startsDotsDiagram(lines, first);
}

// When this program writes a diagram, it adds a `#` comment below, with the same position in one-line
// notation. That comment is preferred to the drawing, since it also says who drew each line and who is to
// move. The comment is ignored if it does not match the drawing, as happens when someone edits the drawing.
ImportResult readDiagram(const QList<TextLine>& lines, qsizetype first,
                         const std::optional<Table>& tableFromHeading, Seat mover) {
    ImportResult drawn = startsGridDiagram(lines, first)
                             ? readGridDiagram(lines, first, tableFromHeading, mover)
                             : readDotsDiagram(lines, first, tableFromHeading, mover);
    const auto comment = std::ranges::find_if(lines.begin() + first, lines.end(), startsWithPosition);
    try {
        const Table whole =
            comment == lines.end() ? drawn.record.table() : readPositionText(*comment, drawn.record.table());
        if (comment != lines.end() && diagramOf(whole) == diagramOf(drawn.record.table())) {
            drawn.record = GameRecord(whole);
            drawn.specifiesMover = true;
        }
    } catch (const Problem&) {
        return drawn; // The position in the comment does not fit the drawn board.
    }
    return drawn;
}

QString diagramOf(const Table& table) {
    return rulesOf(table.game).sideLengths.isFixed() ? gridDiagramOf(table) : dotsDiagramOf(table);
}

} // namespace puntigato
