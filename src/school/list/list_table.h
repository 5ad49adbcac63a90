#pragma once

#include <QStringList>

namespace puntigato {

/// A pasted or typed text as rows and columns, with no guess yet at what they mean.
struct ListTable {
    static constexpr int maxLength = 100'000; ///< The length limit of the text, in characters.
    static constexpr int maxRows = 1000;
    /// Any further columns are dropped, since they would hold days of attendance or grades, and not names.
    static constexpr int maxColumns = 40;

    /// Splits the text into rows and cells, leaving out blank lines. Throws a Problem if the text is too long
    /// or has too many rows.
    static ListTable read(const QString& text);

    QList<QStringList> rows; ///< All have the same number of cells.
    bool isSplitAtCommas = false;

    int columns() const { return static_cast<int>(rows.value(0).size()); }
};

} // namespace puntigato
