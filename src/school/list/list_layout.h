#pragma once

#include "school/list/list_cells.h"
#include "school/list/list_table.h"

#include <QMap>
#include <QSet>

namespace puntigato {

/// Guesses from the shape and the headings of a table which columns hold names and which rows are pupils.
class ListLayout {
public:
    /// The table must outlive this object.
    explicit ListLayout(const ListTable& table);

    /// Returns a role for each column.
    QList<ColumnRole> guessRoles() const;
    /// For each row, whether it is a pupil's, and not a heading, a title or a footer.
    QList<bool> guessPupilRows(const QList<ColumnRole>& roles) const;
    /// The text of the column's heading. Empty if the column has none.
    QString headingOf(int column) const { return m_headings.value(column); }

private:
    /// The columns where most rows have a number or a code, such as a pupil's id. Maps each column's index to
    /// a function that recognises such a cell.
    using CodeColumns = QMap<int, bool (*)(const QString&)>;

    CodeColumns codeColumnsFor(const QList<ColumnRole>& roles) const;
    void findHeadings();
    void findBody();
    /// The cells of that column in `m_body` that are not empty.
    QStringList cellsOf(int column) const;
    bool holdsNames(int column) const;
    /// Guesses the roles from the headings, as if each heading were `shift` columns further right. Empty if
    /// the headings do not fit the cells under them.
    QList<ColumnRole> rolesByHeadings(int shift) const;
    /// Guesses the roles from the cells alone.
    QList<ColumnRole> rolesByShape() const;
    /// Sets the roles of neighbouring columns that all hold names or parts of names.
    void guessRolesOfAdjacentColumns(QList<int> columns, QList<ColumnRole>& roles) const;

    const ListTable& m_table;
    QSet<qsizetype> m_headingRows;
    QStringList m_headings; ///< One for each column, or empty if the table has no headings.
    /// The rows that may be pupils: those that are not headings, and have at least half the usual number of
    /// filled cells.
    QList<QStringList> m_body;
    qsizetype m_usualFilledCells = 1; ///< How many cells a typical row has filled.
};

} // namespace puntigato
