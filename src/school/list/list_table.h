#pragma once

#include <QStringList>

namespace puntigato {

/// A pasted or typed text as rows and columns, with no guess yet at what they mean.
struct ListTable {
    static constexpr int longest = 100'000; ///< In characters.
    static constexpr int mostRows = 1000;
    /// Further columns are dropped, since they are an attendance register's days or grades.
    static constexpr int mostColumns = 40;

    /// Blank lines are left out. Throws a Problem if the text is too long or has too many rows.
    static ListTable read(const QString& text);

    QList<QStringList> rows; ///< All have the same number of cells.
    bool isSplitAtCommas = false;

    int columns() const { return static_cast<int>(rows.value(0).size()); }
};

} // namespace puntigato
