#pragma once

#include <QStringList>

#include <optional>

namespace puntigato {

/// A pupil's name as the school has it, for reports and diplomas.
struct WholeName {
    static constexpr int maxLength = 100; ///< The length limit of a name, in characters.

    QString given; ///< The first name or names.
    QString surnames{};

    // Splits a name that is written with the first names in front, where nothing marks the surnames.
    // `surnames` is how many parts are surnames; fewer are taken if no first name would be left.
    // `fromSurnamesFirst` does the same for the opposite order.
    static WholeName fromGivenFirst(const QString& text, int surnames = 2);
    static WholeName fromSurnamesFirst(const QString& text, int surnames = 2);
    /// Splits a name whose surnames are marked: by a comma as in "García López, Ana", by an asterisk as in
    /// "GARCIA/LOPEZ*ANA", or by being the only part in capitals. Empty for any other text.
    static std::optional<WholeName> fromMarkedSurnames(const QString& text);

    /// The name with the first names in front, such as "Ana García López".
    QString text() const { return QString(given + ' ' + surnames).trimmed(); }
    /// The name as a class list has it, such as "García López, Ana".
    QString surnamesFirst() const { return surnames.isEmpty() ? given : surnames + ", " + given; }
    /// The text to sort by, which skips leading particles: "Cruz Paz, Ana" for "Ana de la Cruz Paz".
    QString sortKey() const;
    /// Capitalises the first names or the surnames in the usual way, if they are all in upper or all in lower
    /// case.
    WholeName inOrdinaryCapitals() const;
    /// A sentence that says why this is not a valid name. Empty if it is valid.
    std::optional<QString> fault() const;
    bool operator==(const WholeName&) const = default;
};

/// Whether the character makes the text after it run from right to left, or overrides that text's direction.
bool reversesText(QChar c);

/// Splits a name into words, but keeps particles with the next word, so "de la Cruz" is one part.
QStringList partsOfName(const QString& text);

/// Returns for each newcomer a short name that fits a button and could mean nobody else in the class. The
/// pupils already in the class keep their short names.
QStringList shortNamesFor(const QList<WholeName>& newcomers, const QList<WholeName>& others,
                          const QStringList& shortNamesOfOthers);

} // namespace puntigato
