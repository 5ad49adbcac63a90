#pragma once

#include "school/access/class_keys.h"
#include "school/records/delivery.h"
#include "school/records/results.h"

#include <atomic>

/// The formats of results, which docs/reference/classes.md describes. What cannot be read, or would be too
/// large to read again, is thrown as a Problem that gives the cause and its place.
namespace puntigato {

/// Anyone can read these bytes, so they travel only in a room, or sealed.
QByteArray encodeResults(const Results& results);
/// Every game is replayed, and what it counts for is worked out afresh. Once `stop` is set, it is cut short.
Results decodeResults(const QByteArray& bytes, const std::atomic<bool>* stop = nullptr);

/// The file that travels, which only that key opens.
QByteArray sealResults(const Results& results, const crypto::PublicKey& key);

/// A file of results, before it is opened.
struct ResultsFile {
    static ResultsFile decode(const QByteArray& bytes);
    /// As `decodeResults`.
    Results open(const ClassKeys& keys, const std::atomic<bool>* stop = nullptr) const;

    QString classId;
    QString className;
    std::optional<crypto::PublicKey> key; ///< Empty for a file that is not sealed, as in release 2.
    QByteArray contents;
};

// What a computer keeps of one pupil. It wrote these itself, so no game is replayed.
QByteArray encodeGames(const QMap<QString, PlayedGame>& games);
QMap<QString, PlayedGame> decodeGames(const QByteArray& bytes);
QByteArray encodeScores(const PupilScores& scores);
PupilScores decodeScores(const QByteArray& bytes);
QByteArray encodeDeliveries(const Deliveries& deliveries);
Deliveries decodeDeliveries(const QByteArray& bytes);

// For use inside another document.
QJsonObject encodeInventory(const Inventory& items);
Inventory decodeInventory(const QJsonObject& fields);

} // namespace puntigato
