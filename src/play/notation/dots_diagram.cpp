#include "play/notation/dots_diagram.h"

#include "play/referee/phrases.h"
#include "rules/dots/dots_position.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

#include <span>

namespace puntigato {
namespace {

using namespace dots;
using enum Direction;

/// The text column in which this line of text has its first dot. A row number may come before the dot.
/// Returns -1 if the line is not a row of dots.
qsizetype columnOfFirstDot(const TextLine& line) {
    static const QRegularExpression pattern(R"(^ *+(?:\d{1,2} ++)?([+.])(?![+.\p{L}\d]))");
    const auto found = pattern.match(line.withoutComment());
    return found.hasMatch() ? found.capturedStart(1) : -1;
}

/// One text line of the drawing: a row of dots, or a row of vertical lines and boxes.
struct DiagramRow {
    const TextLine* line;
    QString characters; ///< The line's text, starting at the column of the leftmost dots.
    /// The y coordinate of this row's dots, counted from 1. A row of boxes has the y of the dots above it.
    int y;
    bool isRowOfDots;
};

/// Collects the diagram's rows, up to its last row of dots. Blank lines are normally skipped, since copying
/// may have lost or added some. But another diagram may follow this one, so a long run of blank lines ends
/// the diagram. A run counts as long if it has more lines than there are between the first two rows of dots.
std::vector<DiagramRow> collectDiagramRows(const QList<TextLine>& lines, qsizetype first) {
    const qsizetype origin = columnOfFirstDot(lines[first]);
    std::vector<DiagramRow> rows;
    std::size_t completeRows = 0;
    int y = 0;
    int gap = 0;
    int widestGap = std::numeric_limits<int>::max();
    for (const TextLine& line : std::span(lines).subspan(first)) {
        const QString text = line.withoutComment().toUpper();
        if (const qsizetype dot = columnOfFirstDot(line); dot >= 0) {
            if (rows.size() == completeRows && gap > widestGap)
                break;
            if (dot != origin)
                throw line.problemHere(Text::tr("Sus puntos no están debajo de los de la primera fila."));
            widestGap = y == 1 ? std::max(gap, 1) : widestGap;
            rows.push_back({&line, text.sliced(origin), ++y, true});
            completeRows = rows.size();
            gap = 0;
            continue;
        }
        if (!text.trimmed().isEmpty()) {
            if (!text.left(origin).trimmed().isEmpty() || !QStringView(u" |I/").contains(text[origin]))
                break;
            rows.push_back({&line, text.sliced(origin), y, false});
        }
        gap += line.text.trimmed().startsWith('#') ? 0 : 1;
    }
    if (rows.size() > completeRows && rows[completeRows].characters.contains('|'))
        throw rows[completeRows].line->problemHere(Text::tr("Falta la fila de puntos de debajo."));
    rows.resize(completeRows);
    return rows;
}

/// Throws a Problem if a line of text above the diagram looks like a part of the diagram. This happens when
/// the top row has words beside it, and so was not recognised as a row. Without this check the board would be
/// read with too few rows, and the user would get no warning.
void checkNoRowIsLeftAbove(const QList<TextLine>& above) {
    static const QRegularExpression row(R"(\+[-= ]++\+|^ *+(?:\d{1,2} ++)?[+.][-= ]++[+.]|^ *+\|[ |]*+$)");
    for (const TextLine& line : above)
        if (line.withoutComment().contains(row))
            throw line.problemHere(Text::tr(
                "Parece parte del diagrama, pero no es una fila de puntos: quita el texto que sobra, o ponle # delante."));
}

/// The board's size, drawn lines and box letters, as read from the rows of a diagram.
struct ParsedDrawing {
    struct DrawnLine {
        Line line;
        QChar character;
    };
    struct BoxLetter {
        Dot corner;
        QChar character;
        const TextLine* line;
    };

    explicit ParsedDrawing(const std::vector<DiagramRow>& rows) : size{1, rows.back().y} {
        static const QRegularExpression dot("[+.]");
        for (const DiagramRow& row : rows)
            if (const qsizetype second = row.characters.indexOf(dot, 1);
                row.isRowOfDots && second > 0 && columnsBetweenDots == 0)
                columnsBetweenDots = static_cast<int>(second);
        columnsBetweenDots = std::max(columnsBetweenDots, 2);
        for (const DiagramRow& row : rows)
            for (int column = 0; column < row.characters.size(); ++column)
                if (row.characters[column] != ' ')
                    readCharacter(row, column);
    }

    void readCharacter(const DiagramRow& row, int column) {
        const QChar character = row.characters[column];
        const Dot dot{column / columnsBetweenDots + 1, row.y};
        const bool isUnderDot = column % columnsBetweenDots == 0;
        const auto isAmong = [&](QStringView characters) { return characters.contains(character); };
        size.width = std::max(size.width, dot.x + (isUnderDot ? 0 : 1));
        if (row.isRowOfDots && !isUnderDot && isAmong(u"-="))
            drawnLines.push_back({{dot, Horizontal}, character});
        else if (!row.isRowOfDots && isUnderDot && isAmong(u"|I/"))
            drawnLines.push_back({{dot, Vertical}, character});
        else if (!row.isRowOfDots && !isUnderDot && character.isLetterOrNumber())
            boxLetters.push_back({dot, character, row.line});
        else if (row.isRowOfDots ? !isUnderDot || !isAmong(u"+.") : isUnderDot || !isAmong(u"()"))
            throw row.line->problemHere(
                Text::tr("El signo «%1» no va ahí: revisa que los puntos y las líneas formen columnas.")
                    .arg(printable(character)));
    }

    BoardSize size;
    int columnsBetweenDots = 0; ///< The distance from one dot to the next, in columns of text.
    std::vector<DrawnLine> drawnLines;
    std::vector<BoxLetter> boxLetters;
};

/// The line of players and scores that `puntigato-cli` prints above a board: "(A) Ana = 3   (B) Beto = 1".
struct ScoreLegend {
    explicit ScoreLegend(const QList<TextLine>& above) {
        static const QRegularExpression entry(R"(\((.)\) (.{1,120}?) = \d++(?= |$))");
        for (const TextLine& line : above)
            for (const auto& found : entry.globalMatch(line.text)) {
                initials += found.captured(1).toUpper();
                names << found.captured(2);
            }
    }

    /// Finds the seat to move in a line such as "Turno de Ana." or "Ana's turn.". If several names match, the
    /// longest wins.
    std::optional<Seat> findMoverIn(const QList<TextLine>& below) const {
        std::optional<Seat> mover;
        for (const TextLine& line : below)
            for (Seat seat = 0; seat < names.size(); ++seat)
                if (const qsizetype at = line.text.lastIndexOf(names[seat], Qt::CaseInsensitive);
                    at >= 0 &&
                    QString(line.text).remove(at, names[seat].size()).contains("turn", Qt::CaseInsensitive) &&
                    (!mover || names[seat].size() > names[*mover].size()))
                    mover = seat;
        return mover;
    }

    QString initials; ///< Each seat's initial.
    QStringList names;
};

/// Works out which letter in the boxes stands for which seat, and returns the letters in seat order. If the
/// line of players and scores above the board has all those letters, it gives the order. Otherwise the usual
/// sets "HC", "AB" and "123…" are tried. If none has all the letters, they go to the seats in alphabetical
/// order.
QString findSeatLetters(const ParsedDrawing& drawing, const ScoreLegend& legend) {
    QString used;
    for (const ParsedDrawing::BoxLetter& letter : drawing.boxLetters)
        if (letter.character != '0' && !used.contains(letter.character) &&
            used.size() <= rulesOf(mainGame).seats.max)
            used += letter.character;
    std::ranges::sort(used);
    const QString digits = QString("123456").left(used.isEmpty() ? 0 : used.back().digitValue());
    for (const QString& known : {legend.initials, QString("HC"), QString("AB"), digits})
        if (!known.isEmpty() &&
            std::ranges::all_of(used, [&](QChar character) { return known.contains(character); }))
            return known;
    return used;
}

PositionPtr buildPositionFromDrawing(const ParsedDrawing& drawing, const Table& table,
                                     const QString& seatLetters) {
    const Lattice lattice(table.board);
    // The program PRsBoxes shows who drew each line. It draws the first player's lines as `-` and `I`, and
    // the second player's as `=` and `|`. Other diagrams use only `-` and `|`, and so do not say who drew
    // each line.
    const bool showsLineOwners =
        std::ranges::any_of(drawing.drawnLines, [](const ParsedDrawing::DrawnLine& drawn) {
            return drawn.character != '-' && drawn.character != '|';
        });
    const auto seatOf = [](QChar character) -> Seat { return character == '=' || character == '|' ? 1 : 0; };
    PositionPtr position = startOf(table);
    const auto board = [&]() -> const DotsPosition& { return position->as<DotsPosition>(); };
    for (const auto& [line, character] : drawing.drawnLines)
        if (const Move move = lattice.move(line); !board().lineOwner(move))
            position = position->withOwner(move, showsLineOwners ? seatOf(character) : nobody);
    for (Box box = 0; box < lattice.boxCount(); ++box)
        if (board().boxOwner(box))
            position = position->withOwner(lattice.lineCount() + box, nobody);
    for (const auto& [corner, character, line] : drawing.boxLetters) {
        const auto owner = board().boxOwner(lattice.box(corner));
        if (!owner)
            throw line->problemHere(
                explain(PositionTextError{PositionTextError::Cause::OwnedOpenBox, 0, corner.x, corner.y}));
        if (*owner == nobody && character != '0')
            position = position->withOwner(lattice.lineCount() + lattice.box(corner),
                                           static_cast<Seat>(seatLetters.indexOf(character)));
    }
    return position;
}

} // namespace

bool startsDotsDiagram(const QList<TextLine>& lines, qsizetype first) {
    constexpr qsizetype linesToLookAhead = 8;
    return columnOfFirstDot(lines[first]) >= 0 &&
           !lines[first].withoutComment().contains(QRegularExpression(R"(\p{L}{2})")) &&
           std::ranges::any_of(lines.mid(first + 1, linesToLookAhead),
                               [](const TextLine& line) { return columnOfFirstDot(line) >= 0; });
}

ImportResult readDotsDiagram(const QList<TextLine>& lines, qsizetype first,
                             const std::optional<Table>& tableFromHeading, Seat mover) {
    checkNoRowIsLeftAbove(lines.first(first));
    const std::vector<DiagramRow> rows = collectDiagramRows(lines, first);
    const ParsedDrawing drawing(rows);
    const ScoreLegend legend(lines.first(first));
    const QString seatLetters = findSeatLetters(drawing, legend);
    const GameRules& rules = rulesOf(mainGame);
    if (!rules.allows(drawing.size))
        throw lines[first].problemHere(Text::tr("El diagrama mide %1.").arg(describe(drawing.size)) + ' ' +
                                       explainBoardSizeRange(rules.sideLengths));
    if (seatLetters.size() > rules.seats.max)
        throw lines[first].problemHere(
            Text::tr("El diagrama tiene iniciales de más de %1 jugadores.").arg(rules.seats.max));

    const QList<TextLine> below = lines.sliced(rows.back().line->number);
    const int seats = std::max({rules.seats.min, static_cast<int>(seatLetters.size()),
                                tableFromHeading ? tableFromHeading->seats : 0});
    const auto said = seatLetters == legend.initials ? legend.findMoverIn(below) : std::nullopt;
    Table table{mainGame, drawing.size, seats, 0};
    table.start =
        buildPositionFromDrawing(drawing, table, seatLetters)->withTurn(said.value_or(mover) % seats);
    ImportResult import{.form = ImportResult::Form::Diagram,
                        .record = GameRecord(table),
                        .specifiesMover = said || table.start->isOver(),
                        .names = legend.names};
    if (std::ranges::any_of(below, [](const TextLine& line) { return columnOfFirstDot(line) >= 0; }))
        import.firstUnreadLineNumber = below.first().number;
    return import;
}

QString dotsDiagramOf(const Table& table) {
    const PositionPtr start = startOf(table);
    const auto& board = start->as<DotsPosition>();
    const Lattice& lattice = board.lattice();
    const auto isDrawn = [&](Line line) {
        return lattice.move(line) != offBoard && board.lineOwner(lattice.move(line));
    };
    const auto letterIn = [&](Box box) {
        const Owner owner = box == outside ? std::nullopt : board.boxOwner(box);
        return !owner || *owner == nobody ? QChar(' ') : QChar((table.seats == 2 ? 'A' : '1') + *owner);
    };
    QString drawing;
    for (int y = 1; y <= table.board.height; ++y) {
        QString dotRow;
        QString boxRow;
        for (int x = 1; x <= table.board.width; ++x) {
            dotRow += isDrawn({{x, y}, Horizontal}) ? "+---" : "+   ";
            boxRow +=
                QString(isDrawn({{x, y}, Vertical}) ? "| %1 " : "  %1 ").arg(letterIn(lattice.box({x, y})));
        }
        drawing += dotRow + '\n' + (y < table.board.height ? boxRow + '\n' : QString());
    }
    return drawing.remove(QRegularExpression(" ++(?=\n)"));
}

} // namespace puntigato
