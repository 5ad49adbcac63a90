#pragma once

#include "school/list/list_cells.h"
#include "school/list/list_table.h"
#include "school/list/whole_name.h"

#include <QHash>
#include <QSet>

namespace puntigato {

class ListLayout;

/// A class list as it is typed or pasted: a table, a role for each column and a tick for each row. These are
/// guessed, but for those that the teacher has chosen.
class PupilList {
public:
    /// A row with a pupil who is among these is not ticked at first.
    explicit PupilList(const QList<WholeName>& inClass = {});

    /// What was chosen stays, for the rows and columns that are still there. Throws a Problem past a limit,
    /// and is then empty.
    void setText(const QString& text);
    /// Between two columns of a name's parts, giving one the other's role swaps them. A first choice of an
    /// ignored column for whole names drops the guess.
    void chooseRole(int column, ColumnRole role);
    void chooseTick(int row, bool ticked);

    const ListTable& table() const { return m_table; }
    const QList<ColumnRole>& roles() const { return m_roles; }
    bool isTicked(int row) const { return m_ticks[row]; }
    /// The pupils of the ticked rows.
    QList<WholeName> names() const;
    /// Why the row cannot be ticked; empty if it can.
    std::optional<QString> faultIn(int row) const;
    bool hasNameIn(int row) const { return !namesIn(row).isEmpty(); }
    bool isInClass(int row) const;

private:
    void guess();
    void groupParts(const ListLayout& layout);
    /// More than one in a list of two halves.
    QList<WholeName> namesIn(int row) const;
    /// It tells a row from the others, and stays the same while others are typed.
    QString keyOf(int row) const;

    QSet<QString> m_inClass; ///< Folded.
    ListTable m_table;
    QList<ColumnRole> m_roles;
    QList<QList<int>> m_partsOfPupils; ///< For each pupil of a row, the columns with the parts of their name.
    QList<bool> m_ticks;
    QHash<int, ColumnRole> m_chosenRoles;
    QHash<QString, bool> m_chosenTicks;
};

} // namespace puntigato
