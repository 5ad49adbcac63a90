#include "play/notation/diagram.h"

#include "play/notation/dots_diagram.h"
#include "play/notation/grid_diagram.h"

namespace puntigato {

bool startsDiagram(const QList<TextLine>& lines, qsizetype first) {
    return startsGridDiagram(lines, first) || startsDotsDiagram(lines, first);
}

// The diagrams that this program writes end in a comment with the full position. Prefer that position to the
// drawing, since it also says who drew each line and who is to move. Ignore it if someone has edited the
// drawing and the two no longer match.
ImportResult readDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                         Seat mover) {
    ImportResult drawn = startsGridDiagram(lines, first) ? readGridDiagram(lines, first, named, mover)
                                                         : readDotsDiagram(lines, first, named, mover);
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
