#include "play/notation/move_list.h"

#include "play/notation/written_move.h"
#include "play/referee/phrases.h"
#include "rules/dots/lattice.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

using dots::Dot;

/// The pattern of one move, with an optional move number before it and an optional mark ("!", "?") after it.
const QRegularExpression& movePattern(Game game) {
    static const QRegularExpression lines(
        R"((?:\d{1,4}(?:[.):]++ ?| ))??(?<move>)"
        R"((?<bracket>[(\[])?(?<x>\d{1,2}) ?[,;. ] ?(?<y>\d{1,2})(?(<bracket>)[)\]]) ?[,;]? ?(?<way>horizontal|vertical|h|v)(?![a-z])|)"
        R"((?<![a-z])(?<x1>[a-z])(?<y1>\d{1,2}) ?-? ?(?<x2>[a-z])(?<y2>\d{1,2})(?!\d))(?<mark>[!?]{0,2}))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression squares(
        R"((?:\d{1,4}[.):]++ ?)?(?<move>\d{1,4})(?![\d.):])(?<mark>[!?]{0,2}))");
    return rulesOf(game).sideLengths.isFixed() ? squares : lines;
}

/// One item of a list of moves: a move, a comment, or a bracket that opens or closes a variation.
struct ListItem {
    const TextLine* line;
    QRegularExpressionMatch found;

    bool isMove() const { return found.hasCaptured(u"move"); }
    QString text() const { return found.captured("move"); }
    int number(const char* name) const { return found.captured(name).toInt(); }
    bool isDotToDot() const { return found.hasCaptured(u"x1"); }
    /// Reads a dot such as "c3" from the regular expression's groups named `column` and `row`. The row is
    /// counted from the bottom, as in the text.
    Dot dot(const char* column, const char* row) const {
        return {found.captured(column).toLower().front().unicode() - 'a' + 1, number(row)};
    }

    /// The smallest board that contains this move.
    BoardSize smallestBoard() const {
        if (isDotToDot())
            return {std::max(dot("x1", "y1").x, dot("x2", "y2").x), std::max(number("y1"), number("y2"))};
        const bool goesDown = found.captured("way").startsWith('v', Qt::CaseInsensitive);
        return {number("x") + (goesDown ? 0 : 1), number("y") + (goesDown ? 1 : 0)};
    }

    MoveOrRefusal read(const Position& position, BoardSize board) const {
        if (!isDotToDot())
            return position.parseMove(toParserInput(text()));
        const dots::Lattice lattice(board);
        const auto fromTop = [&](Dot each) { return Dot{each.x, board.height + 1 - each.y}; };
        const Dot from = fromTop(dot("x1", "y1"));
        const Dot to = fromTop(dot("x2", "y2"));
        if (!lattice.contains(from) || !lattice.contains(to))
            return Refusal{Refusal::Cause::NoSuchDot};
        return from.isNextTo(to) ? MoveOrRefusal(lattice.between(from, to))
                                 : Refusal{Refusal::Cause::NotNeighbours};
    }
};

Problem withLineNumber(const TextLine& line, const Problem& inMove) {
    return Problem(Text::tr("línea %1").arg(line.number) + ", " + inMove.message());
}

QString explainInvalidMove(const QString& word, Game game) {
    if (word.startsWith('{'))
        return Text::tr("Un comentario tiene que cerrar su llave en la misma línea.");
    return Text::tr("«%1» no es una jugada. Escríbela como %2.")
        .arg(excerpt(word), rulesOf(game).sideLengths.isFixed() ? "5" : Text::tr("3,4h o c3-d3"));
}

/// Splits the lines into items. Throws a Problem for a word that is not an item.
std::vector<ListItem> splitIntoItems(const QList<TextLine>& lines, Game game) {
    static const QRegularExpression gap(R"([ ,;]++|\.(?= |$)|\d{1,4}[.):]++ ?$)");
    static const QRegularExpression word(R"((?:\d{1,4}[.):]++ )?(\S+))");
    static const QRegularExpression aside(R"([()]|\{(?<comment>(?:[^\\}]|\\.)*+)\})");
    std::vector<ListItem> items;
    int moves = 0;
    for (const TextLine& line : lines) {
        const QString text = line.text.simplified();
        for (qsizetype at = 0; at < text.size() && text[at] != '#';) {
            const auto next = [&](const QRegularExpression& pattern) {
                return pattern.match(text, at, QRegularExpression::NormalMatch,
                                     QRegularExpression::AnchorAtOffsetMatchOption |
                                         QRegularExpression::DontCheckSubjectStringMatchOption);
            };
            auto found = next(movePattern(game));
            moves += found.hasMatch() ? 1 : 0;
            if (!found.hasMatch())
                found = next(aside);
            if (found.hasMatch())
                items.push_back({&line, found});
            else if (found = next(gap); !found.hasMatch())
                throw withLineNumber(line,
                                     Problem::withLocation(Text::tr("jugada %1").arg(moves + 1),
                                                           explainInvalidMove(next(word).captured(1), game)));
            at = found.capturedEnd();
        }
    }
    return items;
}

/// Builds a record's tree from the items of a list, in their order.
class TreeBuilder {
public:
    explicit TreeBuilder(const Table& table) : m_record(table) {}

    /// Adds the next item to the tree. Throws a Problem.
    void addItem(const ListItem& item) {
        if (item.isMove()) {
            playWrittenMove(m_record, item.read(*m_record.position(), m_record.table().board), item.text(),
                            m_plies++);
            m_record.annotate(
                {.rating =
                     ratingWithSign(item.found.captured("mark").toStdString()).value_or(MoveRating::None)});
        } else if (item.found.hasCaptured(u"comment")) {
            addComment(item.found.captured("comment"));
        } else if (item.found.captured() == "(") {
            openVariation();
        } else {
            closeVariation();
        }
        if (m_record.tree().annotationSize() > MoveTree::mostAnnotationSize ||
            m_record.tree().size() > MoveTree::mostMoves)
            throw Problem(Text::tr("Hay más jugadas o comentarios de los que caben en un análisis."));
    }
    bool isInVariation() const { return !m_returnNodes.empty(); }
    const GameRecord& record() const { return m_record; }

private:
    void addComment(QString text) {
        static const QRegularExpression escape(R"(\\(.))");
        Annotation annotation = m_record.tree().annotation(m_record.nodeAt(m_record.ply()));
        annotation.comment =
            withoutLineBreaks(QString::fromStdString(annotation.comment) + ' ' + text.replace(escape, "\\1"))
                .trimmed()
                .toStdString();
        m_record.annotate(annotation);
    }
    void openVariation() {
        if (m_plies <= m_record.compulsoryMoveCount())
            throw Problem(Text::tr("Una variante va después de la jugada a la que sustituye."));
        m_returnNodes.push_back(m_record.nodeAt(m_plies));
        m_record.seek(--m_plies);
    }
    void closeVariation() {
        if (m_returnNodes.empty())
            throw Problem(Text::tr("Se cierra un paréntesis que no se había abierto."));
        m_record.setMainLine(m_returnNodes.back());
        m_returnNodes.pop_back();
        m_plies = m_record.ply();
    }

    GameRecord m_record;
    /// How many moves of the current line of play have been read. This can be less than `m_record.ply()`,
    /// since the record starts with the game's compulsory opening move already played.
    int m_plies = 0;
    /// For each open variation, the node to return to when the variation closes.
    std::vector<MoveTree::Node> m_returnNodes;
};

BoardSize smallestBoardFor(const std::vector<ListItem>& moves) {
    const Range side = rulesOf(mainGame).sideLengths;
    BoardSize board{side.least, side.least};
    for (const ListItem& move : moves)
        if (const BoardSize smallestBoard = move.isMove() ? move.smallestBoard() : board;
            smallestBoard.width <= side.most && smallestBoard.height <= side.most)
            board = {std::max(smallestBoard.width, board.width),
                     std::max(smallestBoard.height, board.height)};
    return board;
}

} // namespace

bool mayStartMoveList(const TextLine& line, Game game) {
    static const QRegularExpression nearMiss(
        R"(^(?:\d{1,4}[.):]++ ?)?(?:\d++ ?[,;] ?\d++ ?[a-z]?|[a-z]\d++ ?- ?[a-z]?\d*+)(?:[ ,;]++\d|[ ,;]*+$))",
        QRegularExpression::CaseInsensitiveOption);
    const QString text = line.text.trimmed().startsWith('{') ? line.text : line.withoutComment().simplified();
    return text.contains(movePattern(game)) || text.contains(nearMiss);
}

GameRecord readMoves(const QList<TextLine>& lines, const std::optional<Table>& table,
                     std::optional<BoardSize> board) {
    const std::vector<ListItem> items = splitIntoItems(lines, table ? table->game : mainGame);
    TreeBuilder builder(table ? *table : Table{mainGame, board ? *board : smallestBoardFor(items), 2, 0});
    for (const ListItem& item : items) {
        try {
            builder.addItem(item);
        } catch (const Problem& problem) {
            throw withLineNumber(*item.line, problem);
        }
    }
    if (builder.isInVariation())
        throw items.back().line->problemHere(Text::tr("Falta cerrar el paréntesis de una variante."));
    return builder.record();
}

QString dotToDotNotation(BoardSize board, Move line) {
    const auto named = [&](Dot dot) {
        return QChar('a' + dot.x - 1) + QString::number(board.height + 1 - dot.y);
    };
    const dots::Line ends = dots::Lattice(board).line(line);
    return ends.direction == dots::Direction::Horizontal ? named(ends.from) + '-' + named(ends.to())
                                                         : named(ends.to()) + '-' + named(ends.from);
}

} // namespace puntigato
