#include "storage/games/index_format.h"

#include "storage/formats/match_format.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QIODevice>

namespace puntigato {
namespace {

/// The version of the index file's format. Change it whenever the fields that are stored for each game change
/// in layout or in meaning. An older index file then fails its checksum, and is rebuilt.
constexpr QByteArrayView indexVersion("puntigato-index 1");

QByteArray checksumOf(QByteArrayView body) {
    QCryptographicHash hash(QCryptographicHash::Md5);
    hash.addData(indexVersion);
    hash.addData(body);
    return hash.result();
}

template <typename Items>
quint8 toBitMask(const Items& items) {
    unsigned bits = 0;
    for (const auto item : items)
        bits |= 1U << static_cast<unsigned>(item);
    return static_cast<quint8>(bits);
}

template <typename Items>
Items fromBitMask(quint8 bits) {
    Items items;
    for (unsigned bit = 0; (bits >> bit) != 0; ++bit)
        if (((bits >> bit) & 1U) != 0)
            items.insert(items.end(), static_cast<typename Items::value_type>(bit));
    return items;
}

/// Converts milliseconds since 1970 to a QDateTime. The result is in UTC, which avoids looking up the time
/// zone.
QDateTime utcTimeFromMs(qint64 milliseconds) {
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    return epoch.addMSecs(milliseconds);
}

template <typename Value>
Value readNext(QDataStream& in) {
    Value value{};
    in >> value;
    return value;
}

} // namespace

QByteArray encodeSetup(const Setup& setup) {
    return encodeMatch(Match(setup, 0));
}

QByteArray encodeIndex(const IndexRows& rows) {
    QList<QByteArray> setups;
    QHash<QByteArray, qint32> placeOfSetup;
    for (const IndexRow& row : rows) {
        if (!placeOfSetup.contains(row.encodedSetup)) {
            placeOfSetup.insert(row.encodedSetup, static_cast<qint32>(setups.size()));
            setups << row.encodedSetup;
        }
    }
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    out.setVersion(QDataStream::Qt_6_0);
    out << setups;
    for (const auto& [name, row] : rows.asKeyValueRange()) {
        const std::optional<GameFacts>& known = row.game->facts;
        if (!known)
            continue;
        const GameFacts& facts = *known;
        out << name.toUtf8() << row.timeAndSize << facts.header.id.toUtf8()
            << facts.header.date.toMSecsSinceEpoch() << row.game->played << placeOfSetup[row.encodedSetup]
            << facts.purpose << facts.isOver << facts.personHasMoved << facts.hasCustomStart
            << toBitMask(facts.outcome.value_or(Outcome()).leaders) << toBitMask(facts.help);
    }
    return checksumOf(body) + body;
}

IndexRows decodeIndex(const QByteArray& bytes, const QString& gamesPath) {
    const int checksumLength = QCryptographicHash::hashLength(QCryptographicHash::Md5);
    const QByteArray body = bytes.mid(checksumLength);
    if (bytes.left(checksumLength) != checksumOf(body))
        return {};
    QDataStream in(body);
    in.setVersion(QDataStream::Qt_6_0);
    const auto encodedSetups = readNext<QList<QByteArray>>(in);
    QList<Setup> setups;
    for (const QByteArray& encoded : encodedSetups)
        setups << decodeMatch(encoded).setup;
    IndexRows rows;
    while (!in.atEnd()) {
        const QString name = QString::fromUtf8(readNext<QByteArray>(in));
        const auto timeAndSize = readNext<IndexRow::TimeAndSize>(in);
        const MatchHeader header{QString::fromUtf8(readNext<QByteArray>(in)),
                                 utcTimeFromMs(readNext<qint64>(in)), utcTimeFromMs(readNext<qint64>(in))};
        const auto setup = readNext<qint32>(in);
        if (in.status() != QDataStream::Ok || setup < 0 || setup >= setups.size())
            return {};
        GameFacts facts{header,
                        setups[setup],
                        readNext<MatchPurpose>(in),
                        readNext<bool>(in),
                        readNext<bool>(in),
                        readNext<bool>(in),
                        std::nullopt,
                        {}};
        if (const auto leaders = readNext<quint8>(in); leaders != 0)
            facts.outcome = {fromBitMask<std::vector<Seat>>(leaders)};
        facts.help = fromBitMask<std::set<Help>>(readNext<quint8>(in));
        rows.insert(name,
                    {timeAndSize, encodedSetups[setup],
                     std::make_shared<const ListedGame>(ListedGame{
                         gamesPath + '/' + name, header.played.toMSecsSinceEpoch(), std::move(facts)})});
    }
    return rows;
}

} // namespace puntigato
