#pragma once

#include <QStringList>

#include <functional>

namespace puntigato {

/// Tells a computer, and an account on it, from a clone that has a copy of all its files.
struct ComputerIdentity {
    /// Returns the hardware (MAC) addresses that the makers gave to the computer's network cards.
    using ListCards = std::function<QStringList()>;

    /// The identity of this computer with that data folder. If `listCards` is null, `cards` stays empty.
    static ComputerIdentity here(const QString& dataFolder, const ListCards& listCards);

    /// The marks must be equal. Network cards get added and removed, so one card in common is enough, and the
    /// cards are ignored if either identity has none.
    bool isSameAs(const ComputerIdentity& other) const;

    QString mark;      ///< A hash of the computer's name, its system's id and the data folder's path.
    QStringList cards; ///< A hash of each network card's address.
};

} // namespace puntigato
