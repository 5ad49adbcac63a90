#pragma once

#include "net/wire/credit.h"

/// What one end of a room can make the other keep or compute. docs/reference/rooms.md lists them all.
namespace puntigato::net {

// The sizes of messages, in bytes before encryption.
inline constexpr qsizetype longestHandshake = 1 << 10;
/// A game on the largest board takes about half of this.
inline constexpr qsizetype longestMessage = 16 << 10;
inline constexpr qsizetype longestResults = 256 << 10;
inline constexpr qsizetype longestClass = 4 << 20;

/// The most bytes that a message of that size takes as a line, once it is encrypted and in Base64.
constexpr qsizetype lineFor(qsizetype message) {
    return message * 4 / 3 + 32;
}

/// For a peer that has not yet proved who it is.
inline constexpr Credit::Rate rateOfStranger{10, 2};
inline constexpr Credit::Rate rateOfGuest{600, 100};
/// Shared by all the callers from one address, since a guest could escape its own limit by using a new key.
inline constexpr Credit::Rate rateOfAddress{5000, 500};
/// What each connection costs its address. It pays for the handshake and all that a new member is sent.
inline constexpr int costOfCall = 5;
inline constexpr Credit::Rate rateOfHost{10'000, 2000};
/// Limits how often a guest sends its proof of the code, since whoever poses as the room can test one code
/// against each proof. A guest makes 20 such calls, and then one every 10 s until it is let in.
inline constexpr Credit::Rate rateOfProofs{200, 1};
inline constexpr int costOfProof = 10;

// The next three limits apply in a class's room, for as long as the teacher's window stays in it. The first
// two are in bytes of stored results.
inline constexpr qsizetype mostResultsOfGuest = 2 << 20;
inline constexpr qsizetype mostResultsOfAddress = 6 << 20;
/// Results count at once for only this many of the pupils who pick their own names at one computer. The
/// results of further pupils wait for the teacher.
inline constexpr int mostPupilsOfGuest = 6;

// The last two limits protect a guest from its host, for as long as the guest stays in the room.
/// The most games that a guest saves a copy of without having made a move in them.
inline constexpr int mostUnplayedGames = 30;
/// The most pupils whom the host may seat at a guest that did not ask for them.
inline constexpr int mostPupilsSeatedByHost = 30;

} // namespace puntigato::net
