#pragma once

#include <QStringList>

namespace puntigato {

/// A pasted or typed text as rows and columns, with no guess yet at what they mean.
struct ListTable {
    static constexpr int longest = 100'000; ///< In characters.
    static constexpr int mostRows = 1000;
    /// Those after these are left out: they are a register's days or marks.
    static constexpr int mostColumns = 40;

    /// Blank lines are left out. Throws a Problem past a limit.
    static ListTable read(const QString& text);

    QList<QStringList> rows; ///< All have the same number of cells.
    bool isSplitAtCommas = false;

    int columns() const { return static_cast<int>(rows.value(0).size()); }
};

} // namespace puntigato
