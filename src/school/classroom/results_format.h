#pragma once

#include "school/classroom/results.h"

#include <atomic>

/// The formats of results, which docs/classes.md describes. What cannot be read, or would be too large to
/// read again, is thrown as a Problem that gives the cause and its place.
namespace puntigato {

QByteArray encodeResults(const Results& results);
/// Every game is replayed, and what it counts for is worked out afresh. Once `stop` is set, it is cut short.
Results decodeResults(const QByteArray& bytes, const std::atomic<bool>* stop = nullptr);

// What a computer keeps of one pupil. It wrote these itself, so no game is replayed.
QByteArray encodeGames(const QMap<QString, PlayedGame>& games);
QMap<QString, PlayedGame> decodeGames(const QByteArray& bytes);
QByteArray encodeScores(const PupilScores& scores);
PupilScores decodeScores(const QByteArray& bytes);

} // namespace puntigato
