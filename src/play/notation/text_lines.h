#pragma once

#include "rules/games.h"
#include "text/problem.h"

#include <QList>

/// Helpers that the readers of all notations share.
namespace puntigato {

/// One line of input text. Tabs are expanded, and a word processor's spaces, dashes and ellipses are replaced
/// by their ASCII forms.
struct TextLine {
    int number; ///< The line's number, counted from 1.
    QString text;

    /// The text before the first `#`. The terminal draws a box that belongs to nobody as `|###|`, which does
    /// not start a comment.
    QString withoutComment() const;
    /// A Problem whose message is the cause, prefixed with this line's number.
    Problem fault(const QString& cause) const;
};

/// Thrown for a position whose marks can be drawn but cannot be reached by taking turns. It carries the
/// position, so that the editor can open it for the user to correct.
class ImpossiblePosition : public Problem {
public:
    ImpossiblePosition(const Problem& problem, Table table) : Problem(problem), m_table(std::move(table)) {}

    /// Throws an ImpossiblePosition that names the line, if the table's starting position is impossible.
    static void check(const Table& table, const TextLine& line);

    const Table& table() const { return m_table; }

private:
    Table m_table;
};

// Both functions throw a Problem if the text is too long to be a game.
void checkLength(const QString& text);
QList<TextLine> linesOf(const QString& text);

/// The line that names the game, board and number of seats: "puntito 6x6, 3 jugadores". It is written where
/// the rest of the text does not imply them.
QString tableLineOf(const Table& table);
/// Returns nothing if the line is not in the form of `tableLineOf`. Throws a Problem if it is, but its board
/// or number of seats is not allowed.
std::optional<Table> readTableLine(const TextLine& line);

/// Whether the line begins like a position's text. The position may be inside a `#` comment.
bool holdsPosition(const TextLine& line);
/// Reads a position, and returns a table that starts there. If `named` is empty, the game is inferred from
/// the position's shape, with the fewest seats that fit. Throws a Problem.
Table readPositionText(const TextLine& line, const std::optional<Table>& named);

} // namespace puntigato
