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

/// The regular expression for one written move. The move may have its number before it, and a rating such as
/// "!" or "?" after it.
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
    int capturedNumber(const char* groupName) const { return found.captured(groupName).toInt(); }
    bool isDotToDot() const { return found.hasCaptured(u"x1"); }
    /// Reads a dot such as "c3" from two named groups of the regular expression's match. The row is counted
    /// from the bottom, as in the text.
    Dot capturedDot(const char* columnGroup, const char* rowGroup) const {
        return {found.captured(columnGroup).toLower().front().unicode() - 'a' + 1, capturedNumber(rowGroup)};
    }

    /// The smallest board that contains this move.
    BoardSize smallestBoard() const {
        if (isDotToDot())
            return {std::max(capturedDot("x1", "y1").x, capturedDot("x2", "y2").x),
                    std::max(capturedNumber("y1"), capturedNumber("y2"))};
        const bool goesDown = found.captured("way").startsWith('v', Qt::CaseInsensitive);
        return {capturedNumber("x") + (goesDown ? 0 : 1), capturedNumber("y") + (goesDown ? 1 : 0)};
    }

    MoveOrRefusal parseMove(const Position& position, BoardSize board) const {
        if (!isDotToDot())
            return position.parseMove(toParserInput(text()));
        const dots::Lattice lattice(board);
        const auto fromTop = [&](Dot each) { return Dot{each.x, board.height + 1 - each.y}; };
        const Dot from = fromTop(capturedDot("x1", "y1"));
        const Dot to = fromTop(capturedDot("x2", "y2"));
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

/// Splits the text into moves, comments and brackets. Throws a Problem for a word that is none of these.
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

/// Builds a `GameRecord`, with its variations and comments, from the items of a written list of moves.
class MoveTreeBuilder {
public:
    explicit MoveTreeBuilder(const Table& table) : m_record(table) {}

    /// Adds the next item to the tree. Throws a Problem.
    void addItem(const ListItem& item) {
        if (item.isMove()) {
            playWrittenMove(m_record, item.parseMove(*m_record.position(), m_record.table().board),
                            item.text(), m_movesReadInLine++);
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
        if (m_record.tree().annotationSize() > MoveTree::maxAnnotationSize ||
            m_record.tree().size() > MoveTree::maxMoveCount)
            throw Problem(Text::tr("Hay más jugadas o comentarios de los que caben en un análisis."));
    }
    bool isInVariation() const { return !m_nodesToReturnTo.empty(); }
    const GameRecord& record() const { return m_record; }

private:
    void addComment(QString text) {
        static const QRegularExpression escape(R"(\\(.))");
        Annotation annotation = m_record.tree().annotation(m_record.nodeAt(m_record.ply()));
        const QString joined =
            withoutLineBreaks(QString::fromStdString(annotation.comment) + ' ' + text.replace(escape, "\\1"))
                .trimmed();
        checkCommentLength(joined);
        annotation.comment = joined.toStdString();
        m_record.annotate(annotation);
    }
    void openVariation() {
        if (m_movesReadInLine <= m_record.compulsoryMoveCount())
            throw Problem(Text::tr("Una variante va después de la jugada a la que sustituye."));
        m_nodesToReturnTo.push_back(m_record.nodeAt(m_movesReadInLine));
        m_record.seek(--m_movesReadInLine);
    }
    void closeVariation() {
        if (m_nodesToReturnTo.empty())
            throw Problem(Text::tr("Se cierra un paréntesis que no se había abierto."));
        m_record.setMainLine(m_nodesToReturnTo.back());
        m_nodesToReturnTo.pop_back();
        m_movesReadInLine = m_record.ply();
    }

    GameRecord m_record;
    /// How many moves of the current line of play have been read from the text. This can be less than
    /// `m_record.ply()`. In Tres en raya the record starts with the centre X already played, before the text
    /// has given that move.
    int m_movesReadInLine = 0;
    /// There is one node for each variation whose closing bracket has not been read yet. Reading continues
    /// from that node after the bracket.
    std::vector<MoveTree::Node> m_nodesToReturnTo;
};

BoardSize smallestBoardFor(const std::vector<ListItem>& moves) {
    const Range side = rulesOf(mainGame).sideLengths;
    BoardSize board{side.min, side.min};
    for (const ListItem& move : moves)
        if (const BoardSize smallestBoard = move.isMove() ? move.smallestBoard() : board;
            smallestBoard.width <= side.max && smallestBoard.height <= side.max)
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
    MoveTreeBuilder builder(table ? *table : Table{mainGame, board ? *board : smallestBoardFor(items), 2, 0});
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
