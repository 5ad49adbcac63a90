#pragma once

#include "school/list/list_cells.h"
#include "school/list/list_table.h"

#include <QMap>
#include <QSet>

namespace puntigato {

/// What the shape of a table, and its headings, say about it.
class ListLayout {
public:
    /// The table must outlive it.
    explicit ListLayout(const ListTable& table);

    /// One for each column.
    QList<ColumnRole> guessRoles() const;
    /// For each row, whether it is a pupil's, and not a heading, a title or a footer.
    QList<bool> guessPupilRows(const QList<ColumnRole>& roles) const;
    /// Empty for a column that has none.
    QString headingOf(int column) const { return m_headings.value(column); }

private:
    /// The columns where most rows have a number or a code, each with the test that those cells pass.
    using CodeColumns = QMap<int, bool (*)(const QString&)>;

    CodeColumns codeColumnsFor(const QList<ColumnRole>& roles) const;
    void findHeadings();
    void findBody();
    /// The cells of the body that are not empty.
    QStringList cellsOf(int column) const;
    bool holdsNames(int column) const;
    /// Empty if the headings do not fit what is under them.
    QList<ColumnRole> rolesByHeadings(int shift) const;
    QList<ColumnRole> rolesByShape() const;
    /// For neighbouring columns that all hold names.
    void guessAmong(QList<int> columns, QList<ColumnRole>& roles) const;

    const ListTable& m_table;
    QSet<qsizetype> m_headingRows;
    QStringList m_headings;       ///< One for each column, or none at all.
    QList<QStringList> m_body;    ///< The rows that are about as full as most, and are no headings.
    qsizetype m_usualFilling = 1; ///< How many cells such a row has filled.
};

} // namespace puntigato
