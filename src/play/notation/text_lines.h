#pragma once

#include "rules/games.h"
#include "text/problem.h"

#include <QList>

/// What the readers of all notations share.
namespace puntigato {

/// A line of a text, with plain spaces, dashes and points in place of a word processor's, and no tabs.
struct TextLine {
    int number; ///< From 1.
    QString text;

    /// Up to any `#`. The terminal's `|###|` is no comment.
    QString withoutComment() const;
    Problem fault(const QString& cause) const;
};

/// For marks that can be drawn, but that taking turns cannot lead to. The editor takes them, so that they can
/// be put right.
class ImpossiblePosition : public Problem {
public:
    ImpossiblePosition(const Problem& problem, Table table) : Problem(problem), m_table(std::move(table)) {}

    /// Throws one, which names the line, if the table's start is such a position.
    static void check(const Table& table, const TextLine& line);

    const Table& table() const { return m_table; }

private:
    Table m_table;
};

// Both throw a Problem for a text beyond the limit.
void checkLength(const QString& text);
QList<TextLine> linesOf(const QString& text);

/// The line that names the table, when that cannot be told from the rest: "puntito 6x6, 3 jugadores".
QString tableLineOf(const Table& table);
std::optional<Table> readTableLine(const TextLine& line);

/// Whether it begins as a position's text does, perhaps in a comment.
bool holdsPosition(const TextLine& line);
/// As a table's start. Without `named`, the game and the seats are the plainest that fit. Throws a Problem.
Table readPositionText(const TextLine& line, const std::optional<Table>& named);

} // namespace puntigato
