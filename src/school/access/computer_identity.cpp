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

ComputerIdentity ComputerIdentity::here(const QString& dataFolder, const ListCards& listCards) {
    ComputerIdentity identity{
        shortHashOf(
            QStringList{QSysInfo::machineHostName(), QSysInfo::machineUniqueId(), dataFolder}.join('\n')),
        {}};
    for (const QString& address : listCards ? listCards() : QStringList())
        identity.cards << shortHashOf(address);
    return identity;
}

bool ComputerIdentity::isSameAs(const ComputerIdentity& other) const {
    return mark == other.mark &&
           (cards.isEmpty() || other.cards.isEmpty() ||
            std::ranges::any_of(cards, [&](const QString& card) { return other.cards.contains(card); }));
}

} // namespace puntigato
