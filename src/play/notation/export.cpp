#include "play/notation/export.h"

#include "play/notation/diagram.h"
#include "play/notation/move_list.h"
#include "play/players/game_profile.h"

namespace puntigato {
namespace {

/// Returns a copy of the `Table` whose starting position is `position`. The seats are renumbered so that the
/// seat that moved first is seat 0, as the notations expect. In a game with marks, such as X and O, the seats
/// keep their numbers.
Table withSeatsRenumbered(Table table, const Position& position) {
    const std::string text = position.text(rulesOf(table.game).marks.empty() ? table.first : 0);
    table.first = 0;
    table.start = std::get<PositionPtr>(rulesOf(table.game).readPosition(table, text));
    return table;
}

QString startPositionText(const Table& table) {
    return QString::fromStdString(startOf(table)->text(0));
}

/// Returns a heading such as "puntito 6x6, 3 jugadores", to go above a position. Returns an empty string if
/// `readPositionText` would infer the same game and number of seats from the position alone.
QString gameHeadingIfNeeded(const Table& table) {
    const Table implied = readPositionText({1, startPositionText(table)}, std::nullopt);
    return implied.game == table.game && implied.seats == table.seats ? QString()
                                                                      : gameHeadingOf(table) + '\n';
}

/// The text that goes above a list of moves: a line that names the game and board, and then the starting
/// position if it is not the default.
QString moveListHeading(const GameRecord& record) {
    const Table& table = record.table();
    const Table start = withSeatsRenumbered(table, *record.positionAfter(0));
    QString text = gameHeadingOf(table) + '\n';
    if (table.start || startOf(start)->turn() != 0)
        text += startPositionText(start) + '\n';
    return text;
}

/// The annotation's comment in braces, with any closing brace or backslash in it escaped by a backslash.
QString commentInBraces(const Annotation& annotation) {
    QString text = QString::fromStdString(annotation.comment);
    return text.isEmpty() ? text : '{' + text.replace('\\', "\\\\").replace('}', "\\}") + "} ";
}

/// Appends the sequence of moves that begins at node `first`. `movesBefore` is the number of moves before
/// that node. Each move is followed by its variations, in brackets.
void appendMoveSequence(QString& text, const GameRecord& record, MoveTree::Node first, int movesBefore) {
    const MoveTree& tree = record.tree();
    for (std::optional node = first; node; node = tree.firstChild(*node), ++movesBefore) {
        text += QString::number(movesBefore + 1) + ". " +
                QString::fromStdString(record.position()->notation(tree.move(*node))) +
                QString::fromUtf8(signOf(tree.annotation(*node).rating)) + ' ' +
                commentInBraces(tree.annotation(*node));
        const std::vector<MoveTree::Node> siblings = tree.children(tree.parent(*node));
        for (const MoveTree::Node other :
             std::span(siblings).subspan(siblings.front() == *node ? 1 : siblings.size())) {
            text += "\n( ";
            appendMoveSequence(text, record, other, movesBefore);
            text += ")\n";
        }
    }
}

QString annotatedTreeText(const GameRecord& record) {
    QString text = moveListHeading(record) + commentInBraces(record.tree().annotation(MoveTree::root));
    if (const auto first = record.tree().firstChild(MoveTree::root))
        appendMoveSequence(text, record, *first, 0);
    return text.replace("\n\n", "\n").replace(" \n", "\n").trimmed() + '\n';
}

QString moveListText(const GameRecord& record, Notation notation) {
    constexpr int movesPerLine = 4;
    const Table& table = record.table();
    QString text = moveListHeading(record);
    for (int ply = 1; ply <= record.ply(); ++ply) {
        const Move move = record.plies()[ply - 1].move;
        text += QString::number(ply) + ". " +
                (notation == Notation::DotToDot ? dotToDotNotation(table.board, move)
                                                : QString::fromStdString(record.position()->notation(move))) +
                QString::fromUtf8(signOf(record.tree().annotation(record.nodeAt(ply)).rating)) +
                (ply % movesPerLine == 0 || ply == record.ply() ? '\n' : ' ');
    }
    return text;
}

} // namespace

bool canWriteNotation(Game game, Notation notation) {
    return notation != Notation::DotToDot || !rulesOf(game).sideLengths.isFixed();
}

QString writeNotation(const GameRecord& record, Notation notation) {
    const Table table = withSeatsRenumbered(record.table(), *record.position());
    switch (notation) {
    case Notation::Position: return gameHeadingIfNeeded(table) + startPositionText(table);
    case Notation::Diagram:
        return (table.game == mainGame && table.seats == 2 ? QString() : "# " + gameHeadingOf(table) + '\n') +
               diagramOf(table) + "# " + startPositionText(table) + '\n';
    case Notation::Annotated: return annotatedTreeText(record);
    default: return moveListText(record, notation);
    }
}

} // namespace puntigato
