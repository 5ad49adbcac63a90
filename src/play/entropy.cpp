#include "play/entropy.h"

#include <QRandomGenerator>

#include <array>

namespace puntigato {
namespace {

Random::Source& entropySource() {
    static Random::Source source = [] { return QRandomGenerator::system()->generate64(); };
    return source;
}

} // namespace

quint64 unpredictableBits() {
    return entropySource()();
}

QUuid randomUuid() {
    const std::array bits{unpredictableBits(), unpredictableBits()};
    QUuid uuid = QUuid::fromRfc4122(QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits));
    uuid.data3 = (uuid.data3 & 0x0fff) | 0x4000;   // Mark the UUID as version 4 (random).
    uuid.data4[0] = (uuid.data4[0] & 0x3f) | 0x80; // Mark its layout as that of RFC 4122.
    return uuid;
}

QString randomId() {
    return QString::number(unpredictableBits(), 16).rightJustified(16, '0');
}

void setEntropySource(Random::Source source) {
    entropySource() = std::move(source);
}

} // namespace puntigato
