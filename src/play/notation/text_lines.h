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

    /// The line's text up to the `#` that starts a comment. `puntigato-cli` draws a box that belongs to
    /// nobody as `|###|`, and those `#` characters do not start a comment.
    QString withoutComment() const;
    /// A Problem whose message is the cause, prefixed with this line's number.
    Problem problemHere(const QString& cause) const;
};

/// Thrown for a 3×3 position that no game can reach, such as one with three X and no O. The exception carries
/// the position, so that the editor can open it for the user to correct.
class ImpossiblePosition : public Problem {
public:
    ImpossiblePosition(const Problem& problem, Table table) : Problem(problem), m_table(std::move(table)) {}

    /// Checks the starting position of `table`. If no game can reach it, throws an ImpossiblePosition whose
    /// message gives the number of `line`.
    static void throwIfImpossible(const Table& table, const TextLine& line);

    const Table& table() const { return m_table; }

private:
    Table m_table;
};

// The next two functions throw a Problem if the text is too long to be a game.
void checkNotationLength(const QString& text);
QList<TextLine> splitIntoTextLines(const QString& text);

/// Returns the heading that names the game, board and number of seats: "puntito 6x6, 3 jugadores".
QString gameHeadingOf(const Table& table);
/// Parses a line such as "puntito 6x6, 3 jugadores". Returns nothing for any other kind of line. Throws a
/// Problem if the game does not allow that board or that number of seats.
std::optional<Table> readGameHeading(const TextLine& line);

/// Whether the line begins with a position in one-line notation, such as "3x3 1.1/.2./... 2". The position
/// may be inside a `#` comment.
bool startsWithPosition(const TextLine& line);
/// Reads a position in one-line notation, and returns a `Table` that starts at that position. The game, board
/// and seats come from `tableFromHeading`. If that is empty, they are inferred from the position's text, with
/// the fewest seats that fit. Throws a Problem.
Table readPositionText(const TextLine& line, const std::optional<Table>& tableFromHeading);

} // namespace puntigato
