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
    Problem problemHere(const QString& cause) const;
};

/// Thrown for a 3×3 position that no game can reach, such as one with three X and no O. The exception carries
/// the position, so that the editor can open it for the user to correct.
class ImpossiblePosition : public Problem {
public:
    ImpossiblePosition(const Problem& problem, Table table) : Problem(problem), m_table(std::move(table)) {}

    /// Throws an ImpossiblePosition that names the line, if the table's starting position is impossible.
    static void throwIfImpossible(const Table& table, const TextLine& line);

    const Table& table() const { return m_table; }

private:
    Table m_table;
};

// The next two functions throw a Problem if the text is too long to be a game.
void checkNotationLength(const QString& text);
QList<TextLine> splitIntoTextLines(const QString& text);

/// The line that names the game, board and number of seats: "puntito 6x6, 3 jugadores". It is written where
/// the rest of the text does not imply them.
QString gameHeadingOf(const Table& table);
/// Parses a line such as "puntito 6x6, 3 jugadores". Returns nothing for any other kind of line. Throws a
/// Problem if the game does not allow that board or that number of seats.
std::optional<Table> readGameHeading(const TextLine& line);

/// Whether the line begins with a position in one-line notation, such as "3x3 1.1/.2./... 2". The position
/// may be inside a `#` comment.
bool startsWithPosition(const TextLine& line);
/// Reads a position, and returns a table that starts there. If `named` is empty, the game is inferred from
/// the position's shape, with the fewest seats that fit. Throws a Problem.
Table readPositionText(const TextLine& line, const std::optional<Table>& named);

} // namespace puntigato
