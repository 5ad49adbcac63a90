#pragma once

#include "school/access/class_keys.h"
#include "school/records/delivery.h"
#include "school/records/results.h"

#include <atomic>

/// The formats of results, which docs/reference/classes.md describes. These functions throw a Problem, which
/// says what is wrong and where, for data that cannot be read or would be too large to read again.
namespace puntigato {

/// Encodes results as unencrypted JSON. Send these bytes only over a room's encrypted link; for a file, use
/// `sealResults`.
QByteArray encodeResults(const Results& results);
/// Parses what `encodeResults` wrote. It replays every game and works out its rival and winner again, instead
/// of trusting the sender. Once `stop` is set, the remaining games are skipped.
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
    /// The public key for which the contents are encrypted. Empty for an unencrypted file, such as release 2
    /// wrote.
    std::optional<crypto::PublicKey> key;
    QByteArray contents;
};

// These functions encode and decode the files that a computer keeps for each pupil: games, scores and
// deliveries. The computer wrote those files itself, so decoding trusts them and does not replay their games.
QByteArray encodeGames(const QMap<QString, PlayedGame>& games);
QMap<QString, PlayedGame> decodeGames(const QByteArray& bytes);
QByteArray encodeScores(const PupilScores& scores);
PupilScores decodeScores(const QByteArray& bytes);
QByteArray encodeDeliveries(const Deliveries& deliveries);
Deliveries decodeDeliveries(const QByteArray& bytes);

// Converts an inventory to an object that can go inside another JSON document. `decodeInventory` is the
// inverse.
QJsonObject encodeInventory(const ResultsInventory& items);
ResultsInventory decodeInventory(const QJsonObject& fields);

} // namespace puntigato
