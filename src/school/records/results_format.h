#pragma once

#include "school/access/class_keys.h"
#include "school/records/delivery.h"
#include "school/records/results.h"

#include <atomic>

/// The formats of results, which docs/reference/classes.md describes. These functions throw a Problem, which
/// says what is wrong and where, for data that cannot be read or would be too large to read again.
namespace puntigato {

/// The bytes are not encrypted, so they should travel only over a room's encrypted link, or through
/// `sealResults`.
QByteArray encodeResults(const Results& results);
/// Replays every game and works out its rival and winner again, instead of trusting the sender. Once `stop`
/// is set, the remaining games are skipped.
Results decodeResults(const QByteArray& bytes, const std::atomic<bool>* stop = nullptr);

/// Makes the file that a computer hands in. It is sealed, which means encrypted so that only the secret half
/// of `key` can open it.
QByteArray sealResults(const Results& results, const crypto::PublicKey& key);

/// A file of results whose contents have not been decrypted or decoded yet.
struct ResultsFile {
    static ResultsFile decode(const QByteArray& bytes);
    /// Decrypts the contents if they are sealed, and decodes them with `decodeResults`. Throws a Problem if
    /// `keys` lacks the secret key that they were sealed for.
    Results open(const ClassKeys& keys, const std::atomic<bool>* stop = nullptr) const;

    QString classId;
    QString className;
    /// The key that it is sealed for. Empty for a file that is not sealed, as in release 2.
    std::optional<crypto::PublicKey> key;
    QByteArray contents;
};

// The files that a computer keeps for each pupil. The computer wrote them itself, so decoding trusts them and
// replays no game.
QByteArray encodeGames(const QMap<QString, PlayedGame>& games);
QMap<QString, PlayedGame> decodeGames(const QByteArray& bytes);
QByteArray encodeScores(const PupilScores& scores);
PupilScores decodeScores(const QByteArray& bytes);
QByteArray encodeDeliveries(const Deliveries& deliveries);
Deliveries decodeDeliveries(const QByteArray& bytes);

// These two are for embedding an inventory in another JSON document.
QJsonObject encodeInventory(const Inventory& items);
Inventory decodeInventory(const QJsonObject& fields);

} // namespace puntigato
