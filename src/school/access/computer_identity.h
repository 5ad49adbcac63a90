#pragma once

#include <QStringList>

#include <functional>

namespace puntigato {

/// Identifies a computer and a user account on it. It tells the teacher's computer from a clone that has a
/// copy of all its files.
struct ComputerIdentity {
    /// A function that returns the factory-set MAC addresses of the computer's network cards.
    using ListMacAddresses = std::function<QStringList()>;

    /// The identity of this computer with that data folder. If `listMacAddresses` is null, `macAddressHashes`
    /// stays empty.
    static ComputerIdentity ofThisComputer(const QString& dataFolder,
                                           const ListMacAddresses& listMacAddresses);

    /// Whether both identities are of one computer: their system hashes are equal, and they share a network
    /// card. One card is enough, since cards get added and removed. If either identity has no cards, only the
    /// system hashes are compared.
    bool isSameAs(const ComputerIdentity& other) const;

    QString systemHash; ///< A hash of the computer's name, its system's id and the data folder's path.
    QStringList macAddressHashes; ///< A hash of each network card's address.
};

} // namespace puntigato
