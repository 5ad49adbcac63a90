#pragma once

#include <QStringList>

#include <optional>

namespace puntigato {

/// A class's names, out of a list as it is typed, or pasted from a spreadsheet.
struct PupilList {
    static constexpr int longest = 100'000; ///< In characters.

    /// What the columns of a row are.
    enum class Order { NameFirst, SurnameFirst, APupilEach };

    struct Entry {
        QString name;
        bool wasShortened = false;
        bool hadNamesake = false;
    };

    QList<Entry> pupils;
    QStringList skipped;        ///< Titles, headers and totals.
    std::optional<Order> order; ///< As it was read, if that was not for a header to say.

    /// Without an order, it goes by where the common first names are. A name that is `taken` gets a number.
    /// Throws a Problem if the text is too long, or has more pupils than a class.
    static PupilList read(const QString& text, const QStringList& taken = {},
                          std::optional<Order> order = {});

    QStringList names() const;
};

} // namespace puntigato
