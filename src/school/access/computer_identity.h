#pragma once

#include <QStringList>

#include <functional>

namespace puntigato {

/// What tells a computer, and an account on it, from a clone that has a copy of all its files.
struct ComputerIdentity {
    /// Returns the addresses that the makers of the network cards gave them.
    using ListCards = std::function<QStringList()>;

    /// For the data in that folder. Without `listCards` it has no cards.
    static ComputerIdentity here(const QString& dataFolder, const ListCards& listCards);

    /// Cards come and go, so one in common is enough, and so is having none.
    bool isSameAs(const ComputerIdentity& other) const;

    QString mark;      ///< A hash of the computer's name, its system's id and the folder.
    QStringList cards; ///< A hash of each address.
};

} // namespace puntigato
