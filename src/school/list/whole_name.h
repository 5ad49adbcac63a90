#pragma once

#include <QStringList>

#include <optional>

namespace puntigato {

/// A pupil's name as the school has it, for reports and diplomas.
struct WholeName {
    static constexpr int longest = 100; ///< In characters.

    QString given;
    QString surnames{};

    // Where nothing marks the boundary, these take so many surnames, or as many as leave a first name.
    static WholeName fromGivenFirst(const QString& text, int surnames = 2);
    static WholeName fromSurnamesFirst(const QString& text, int surnames = 2);
    /// Reads "García López, Ana", "GARCIA/LOPEZ*ANA", and surnames that alone are in capitals. Empty for any
    /// other text.
    static std::optional<WholeName> fromMarked(const QString& text);

    /// "Ana García López".
    QString text() const { return QString(given + ' ' + surnames).trimmed(); }
    /// "García López, Ana".
    QString listed() const { return surnames.isEmpty() ? given : surnames + ", " + given; }
    /// What it is sorted by: "Cruz Paz, Ana" for "Ana de la Cruz Paz".
    QString sortKey() const;
    /// A part that is all in capitals, or all in small letters, gets them as a name has them.
    WholeName inOrdinaryCapitals() const;
    /// A sentence that says why it cannot be a name.
    std::optional<QString> fault() const;
    bool operator==(const WholeName&) const = default;
};

/// Whether it makes the text after it run from right to left, or overrides the direction of that text.
bool reversesText(QChar c);

/// The words of a name, where "de la Cruz" is one.
QStringList partsOfName(const QString& text);

/// For each newcomer, a name that fits a button and could mean nobody else in the class. The others in the
/// class keep the short names that they have.
QStringList shortNamesFor(const QList<WholeName>& newcomers, const QList<WholeName>& others,
                          const QStringList& shortNamesOfOthers);

} // namespace puntigato
