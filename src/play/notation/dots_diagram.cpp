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

/// The column of the line's first dot, which may follow a row number. Returns -1 if the line is not a row of
/// dots.
qsizetype firstDotIn(const TextLine& line) {
    static const QRegularExpression pattern(R"(^ *+(?:\d{1,2} ++)?([+.])(?![+.\p{L}\d]))");
    const auto found = pattern.match(line.withoutComment());
    return found.hasMatch() ? found.capturedStart(1) : -1;
}

/// One text line of the drawing: a row of dots, or a row of vertical lines and boxes.
struct Row {
    const TextLine* line;
    QString signs; ///< The line's text, starting at the column of the leftmost dots.
    /// The y coordinate of this row's dots, counted from 1. A row of boxes has the y of the dots above it.
    int y;
    bool hasDots;
};

/// Collects the diagram's rows, up to its last row of dots. Blank lines are skipped, since copying may have
/// lost or added some. However, a run of blank lines ends the diagram if it is longer than the distance
/// between the first two rows of dots, since another diagram may follow.
std::vector<Row> rowsFrom(const QList<TextLine>& lines, qsizetype first) {
    const qsizetype origin = firstDotIn(lines[first]);
    std::vector<Row> rows;
    std::size_t completeRows = 0;
    int y = 0;
    int gap = 0;
    int widestGap = std::numeric_limits<int>::max();
    for (const TextLine& line : std::span(lines).subspan(first)) {
        const QString text = line.withoutComment().toUpper();
        if (const qsizetype dot = firstDotIn(line); dot >= 0) {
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
    if (rows.size() > completeRows && rows[completeRows].signs.contains('|'))
        throw rows[completeRows].line->problemHere(Text::tr("Falta la fila de puntos de debajo."));
    rows.resize(completeRows);
    return rows;
}

/// Throws a Problem if a line above the diagram looks like one of its rows. A row with words beside it is not
/// recognised as a row, and the board would otherwise be read too small without any warning.
void checkNoRowIsLeftAbove(const QList<TextLine>& above) {
    static const QRegularExpression row(R"(\+[-= ]++\+|^ *+(?:\d{1,2} ++)?[+.][-= ]++[+.]|^ *+\|[ |]*+$)");
    for (const TextLine& line : above)
        if (line.withoutComment().contains(row))
            throw line.problemHere(Text::tr(
                "Parece parte del diagrama, pero no es una fila de puntos: quita el texto que sobra, o ponle # delante."));
}

/// The board's size, drawn lines and box letters, as read from the rows of a diagram.
struct Drawing {
    struct Stroke {
        Line line;
        QChar sign;
    };
    struct Letter {
        Dot corner;
        QChar sign;
        const TextLine* line;
    };

    explicit Drawing(const std::vector<Row>& rows) : size{1, rows.back().y} {
        static const QRegularExpression dot("[+.]");
        for (const Row& row : rows)
            if (const qsizetype second = row.signs.indexOf(dot, 1);
                row.hasDots && second > 0 && dotSpacing == 0)
                dotSpacing = static_cast<int>(second);
        dotSpacing = std::max(dotSpacing, 2);
        for (const Row& row : rows)
            for (int column = 0; column < row.signs.size(); ++column)
                if (row.signs[column] != ' ')
                    read(row, column);
    }

    void read(const Row& row, int column) {
        const QChar sign = row.signs[column];
        const Dot dot{column / dotSpacing + 1, row.y};
        const bool isUnderDot = column % dotSpacing == 0;
        const auto isAmong = [&](QStringView signs) { return signs.contains(sign); };
        size.width = std::max(size.width, dot.x + (isUnderDot ? 0 : 1));
        if (row.hasDots && !isUnderDot && isAmong(u"-="))
            strokes.push_back({{dot, Horizontal}, sign});
        else if (!row.hasDots && isUnderDot && isAmong(u"|I/"))
            strokes.push_back({{dot, Vertical}, sign});
        else if (!row.hasDots && !isUnderDot && sign.isLetterOrNumber())
            letters.push_back({dot, sign, row.line});
        else if (row.hasDots ? !isUnderDot || !isAmong(u"+.") : isUnderDot || !isAmong(u"()"))
            throw row.line->problemHere(
                Text::tr("El signo «%1» no va ahí: revisa que los puntos y las líneas formen columnas.")
                    .arg(printable(sign)));
    }

    BoardSize size;
    int dotSpacing = 0; ///< The number of text columns from one dot to the next.
    std::vector<Stroke> strokes;
    std::vector<Letter> letters;
};

/// The line of players and scores that `puntigato-cli` prints above a board: "(A) Ana = 3   (B) Beto = 1".
struct Legend {
    explicit Legend(const QList<TextLine>& above) {
        static const QRegularExpression entry(R"(\((.)\) (.{1,120}?) = \d++(?= |$))");
        for (const TextLine& line : above)
            for (const auto& found : entry.globalMatch(line.text)) {
                initials += found.captured(1).toUpper();
                names << found.captured(2);
            }
    }

    /// Finds the seat to move in a line such as "Turno de Ana." or "Ana's turn.". If several names match, the
    /// longest wins.
    std::optional<Seat> moverIn(const QList<TextLine>& below) const {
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

/// Returns the character that stands for each seat in the boxes, in seat order. The order comes from the
/// legend above the board, or else from a known set of letters ("HC", "AB" or digits). If neither fits, the
/// letters are assigned to seats in alphabetical order.
QString seatSignsOf(const Drawing& drawing, const Legend& legend) {
    QString used;
    for (const Drawing::Letter& letter : drawing.letters)
        if (letter.sign != '0' && !used.contains(letter.sign) && used.size() <= rulesOf(mainGame).seats.most)
            used += letter.sign;
    std::ranges::sort(used);
    const QString digits = QString("123456").left(used.isEmpty() ? 0 : used.back().digitValue());
    for (const QString& known : {legend.initials, QString("HC"), QString("AB"), digits})
        if (!known.isEmpty() && std::ranges::all_of(used, [&](QChar sign) { return known.contains(sign); }))
            return known;
    return used;
}

PositionPtr positionOf(const Drawing& drawing, const Table& table, const QString& seatSigns) {
    const Lattice lattice(table.board);
    // In diagrams from the program PRsBoxes, - and I are the lines of player H, and = and | are the lines of
    // player C. Other diagrams use only - and |, and so do not say who drew each line.
    const bool showsLineOwners = std::ranges::any_of(drawing.strokes, [](const Drawing::Stroke& stroke) {
        return stroke.sign != '-' && stroke.sign != '|';
    });
    const auto seatOf = [](QChar sign) -> Seat { return sign == '=' || sign == '|' ? 1 : 0; };
    PositionPtr position = startOf(table);
    const auto board = [&]() -> const DotsPosition& { return position->as<DotsPosition>(); };
    for (const auto& [line, sign] : drawing.strokes)
        if (const Move move = lattice.move(line); !board().lineOwner(move))
            position = position->withOwner(move, showsLineOwners ? seatOf(sign) : nobody);
    for (Box box = 0; box < lattice.boxCount(); ++box)
        if (board().boxOwner(box))
            position = position->withOwner(lattice.lineCount() + box, nobody);
    for (const auto& [corner, sign, line] : drawing.letters) {
        const auto owner = board().boxOwner(lattice.box(corner));
        if (!owner)
            throw line->problemHere(
                explain(PositionTextError{PositionTextError::Cause::OwnedOpenBox, 0, corner.x, corner.y}));
        if (*owner == nobody && sign != '0')
            position = position->withOwner(lattice.lineCount() + lattice.box(corner),
                                           static_cast<Seat>(seatSigns.indexOf(sign)));
    }
    return position;
}

} // namespace

bool startsDotsDiagram(const QList<TextLine>& lines, qsizetype first) {
    constexpr qsizetype linesToLookAhead = 8;
    return firstDotIn(lines[first]) >= 0 &&
           !lines[first].withoutComment().contains(QRegularExpression(R"(\p{L}{2})")) &&
           std::ranges::any_of(lines.mid(first + 1, linesToLookAhead),
                               [](const TextLine& line) { return firstDotIn(line) >= 0; });
}

ImportResult readDotsDiagram(const QList<TextLine>& lines, qsizetype first, const std::optional<Table>& named,
                             Seat mover) {
    checkNoRowIsLeftAbove(lines.first(first));
    const std::vector<Row> rows = rowsFrom(lines, first);
    const Drawing drawing(rows);
    const Legend legend(lines.first(first));
    const QString seatSigns = seatSignsOf(drawing, legend);
    const GameRules& rules = rulesOf(mainGame);
    if (!rules.allows(drawing.size))
        throw lines[first].problemHere(Text::tr("El diagrama mide %1.").arg(describe(drawing.size)) + ' ' +
                                       explainBoardSizeRange(rules.sideLengths));
    if (seatSigns.size() > rules.seats.most)
        throw lines[first].problemHere(
            Text::tr("El diagrama tiene iniciales de más de %1 jugadores.").arg(rules.seats.most));

    const QList<TextLine> below = lines.sliced(rows.back().line->number);
    const int seats =
        std::max({rules.seats.least, static_cast<int>(seatSigns.size()), named ? named->seats : 0});
    const auto said = seatSigns == legend.initials ? legend.moverIn(below) : std::nullopt;
    Table table{mainGame, drawing.size, seats, 0};
    table.start = positionOf(drawing, table, seatSigns)->withTurn(said.value_or(mover) % seats);
    ImportResult import{.form = ImportResult::Form::Diagram,
                        .record = GameRecord(table),
                        .specifiesMover = said || table.start->isOver(),
                        .names = legend.names};
    if (std::ranges::any_of(below, [](const TextLine& line) { return firstDotIn(line) >= 0; }))
        import.firstUnreadLine = below.first().number;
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
