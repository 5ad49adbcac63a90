#include "school/access/computer_identity.h"

#include <QCryptographicHash>
#include <QSysInfo>

#include <algorithm>

namespace puntigato {
namespace {

QString shortHashOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().first(16);
}

} // namespace

ComputerIdentity ComputerIdentity::ofThisComputer(const QString& dataFolder,
                                                  const ListMacAddresses& listMacAddresses) {
    ComputerIdentity identity{
        shortHashOf(
            QStringList{QSysInfo::machineHostName(), QSysInfo::machineUniqueId(), dataFolder}.join('\n')),
        {}};
    for (const QString& address : listMacAddresses ? listMacAddresses() : QStringList())
        identity.macAddressHashes << shortHashOf(address);
    return identity;
}

bool ComputerIdentity::isSameAs(const ComputerIdentity& other) const {
    return systemHash == other.systemHash &&
           (macAddressHashes.isEmpty() || other.macAddressHashes.isEmpty() ||
            std::ranges::any_of(macAddressHashes,
                                [&](const QString& card) { return other.macAddressHashes.contains(card); }));
}

} // namespace puntigato
