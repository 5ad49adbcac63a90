#include "play/notation/grid_diagram.h"

#include "play/referee/phrases.h"
#include "rules/grid/grid_position.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

/// The nine characters of the board that starts at `lines[first]`, or an empty string if no board starts
/// there. A free square is written as "." or as the square's number.
QString gridCharactersAt(const QList<TextLine>& lines, qsizetype first) {
    static const QRegularExpression row(R"(^\|? ?([XOHC.1-9]) ?\|? ?([XOHC.1-9]) ?\|? ?([XOHC.1-9]) ?\|?$)");
    static const QRegularExpression frame(R"(^(?:[+-]{5,}|\| \| \| \||)$)");
    const auto textAt = [&](qsizetype at) { return lines[at].withoutComment().simplified().toUpper(); };
    const bool isFramed = textAt(first) == "+-------+-------+-------+";
    constexpr qsizetype maxLinesInDiagram = 26;
    QString signs;
    bool hasGaps = false;
    for (qsizetype at = first;
         at < std::min(lines.size(), first + maxLinesInDiagram) && signs.size() < grid::squareCount; ++at) {
        const auto found = row.match(textAt(at));
        if (!found.hasMatch() && ((at == first && !isFramed) || !textAt(at).contains(frame)))
            return {};
        hasGaps = hasGaps || !found.hasMatch();
        signs += found.capturedTexts().mid(1).join(QString());
    }
    for (int square = 0; square < signs.size(); ++square)
        if (signs[square].isDigit() && signs[square].digitValue() != square + 1)
            return {};
    const bool couldBeDots = hasGaps && signs.count('.') == signs.size();
    return signs.size() == grid::squareCount && !couldBeDots ? signs : QString();
}

} // namespace

bool startsGridDiagram(const QList<TextLine>& lines, qsizetype first) {
    return !gridCharactersAt(lines, first).isEmpty();
}

ImportResult readGridDiagram(const QList<TextLine>& lines, qsizetype first,
                             const std::optional<Table>& tableFromHeading, Seat mover) {
    const QString signs = gridCharactersAt(lines, first);
    const bool isGato = signs.contains('H') || signs.contains('C') ||
                        (tableFromHeading && tableFromHeading->game == Game::Gato);
    Table table{isGato ? Game::Gato : Game::Classic, {3, 3}, 2, 0};
    table.start = startOf(table);
    int lead = 0;
    for (Move square = 0; square < grid::squareCount; ++square) {
        if (!signs[square].isLetter())
            continue;
        const Seat seat = QStringView(u"XH").contains(signs[square]) ? 0 : 1;
        table.start = table.start->withOwner(square, seat);
        lead += seat == 0 ? 1 : -1;
    }
    const bool isLevel = lead == 0 && !table.start->isOver();
    const Seat behind = lead > 0 || (lead == 0 && table.start->score(0) > 0) ? 1 : 0;
    table.start = table.start->withTurn(isLevel ? mover % 2 : behind);
    ImpossiblePosition::throwIfImpossible(table, lines[first]);
    return {.form = ImportResult::Form::Diagram, .record = GameRecord(table), .specifiesMover = !isLevel};
}

QString gridDiagramOf(const Table& table) {
    QString drawing;
    const PositionContents contents = startOf(table)->contents();
    for (int square = 0; const Owner owner : contents.owners)
        drawing +=
            QString(owner ? rulesOf(table.game).marks[*owner] : '.') + (++square % 3 == 0 ? '\n' : ' ');
    return drawing;
}

} // namespace puntigato
