#pragma once

#include "school/list/list_cells.h"
#include "school/list/list_table.h"
#include "school/list/whole_name.h"

#include <QHash>
#include <QSet>

namespace puntigato {

class ListLayout;

/// A class list as it is typed or pasted: a table, a role for each column, and a tick for each row that is to
/// be imported. The roles and ticks are guessed, except those that the teacher has chosen.
class PupilList {
public:
    /// `inClass` has the pupils who are in the class already. Their rows are not ticked at first.
    explicit PupilList(const QList<WholeName>& inClass = {});

    /// Parses the text as the new list. The roles and ticks that the teacher has chosen are kept for the rows
    /// and columns that are still there. If the text is too long, this throws a Problem and leaves the list
    /// empty.
    void setText(const QString& text);
    /// Sets a column's role as the teacher chose it. Two cases also change other columns. Swapping first
    /// names for surnames, or the reverse, swaps the other column too. And if the teacher's first choice is
    /// that an ignored column holds whole names, all other columns become ignored.
    void chooseRole(int column, ColumnRole role);
    void chooseTick(int row, bool ticked);

    const ListTable& table() const { return m_table; }
    const QList<ColumnRole>& roles() const { return m_roles; }
    bool isTicked(int row) const { return m_ticks[row]; }
    /// The pupils of the ticked rows.
    QList<WholeName> names() const;
    /// A message that says why the row cannot be ticked for import. Empty if it can be.
    std::optional<QString> errorInRow(int row) const;
    bool hasNameIn(int row) const { return !namesIn(row).isEmpty(); }
    /// Whether every pupil of the row is in the class already.
    bool isInClass(int row) const;

private:
    void guessRolesAndTicks();
    void groupNameColumns(const ListLayout& layout);
    /// The pupils' names in that row. There are several if the list is laid out in two halves, side by side.
    QList<WholeName> namesIn(int row) const;
    /// Identifies a row by its text, so that its tick is remembered while other rows are edited.
    QString keyOf(int row) const;

    QSet<QString> m_namesInClass; ///< The names of the class's pupils, passed through `looseMatchKey`.
    ListTable m_table;
    QList<ColumnRole> m_roles;
    QList<QList<int>>
        /// Lists, for each pupil in a row, the columns that hold the parts of their name.
        m_nameColumnsOfPupils;
    QList<bool> m_ticks;
    QHash<int, ColumnRole> m_chosenRoles;
    /// The ticks that the teacher has chosen, by the row's `keyOf`.
    QHash<QString, bool> m_chosenTicks;
};

} // namespace puntigato
