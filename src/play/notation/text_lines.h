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
