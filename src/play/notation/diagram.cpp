#include "play/notation/diagram.h"

#include "play/notation/dots_diagram.h"
#include "play/notation/grid_diagram.h"

namespace puntigato {

bool startsDiagram(const QList<TextLine>& lines, qsizetype first) {
    return startsGridDiagram(lines, first) || startsDotsDiagram(lines, first);
}

// Ours end in a comment with the whole position, which counts unless the drawing has been changed since.
Import readDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                   Seat mover) {
    Import drawn = startsGridDiagram(lines, first) ? readGridDiagram(lines, first, named, mover)
                                                   : readDotsDiagram(lines, first, named, mover);
    const auto comment = std::ranges::find_if(lines.begin() + first, lines.end(), holdsPosition);
    try {
        const Table whole =
            comment == lines.end() ? drawn.record.table() : readPositionText(*comment, drawn.record.table());
        if (comment != lines.end() && diagramOf(whole) == diagramOf(drawn.record.table())) {
            drawn.record = GameRecord(whole);
            drawn.saysMover = true;
        }
    } catch (const Problem&) {
        return drawn; // It is of another board.
    }
    return drawn;
}

QString diagramOf(const Table& table) {
    return rulesOf(table.game).side.isFixed() ? gridDiagramOf(table) : dotsDiagramOf(table);
}

} // namespace puntigato
