#pragma once

#include "net/wire/credit.h"

/// What one end of a room can make the other keep or compute. docs/reference/rooms.md lists them all.
namespace puntigato::net {

// In bytes, before encryption.
inline constexpr qsizetype longestHandshake = 1 << 10;
/// A game on the largest board is half as long.
inline constexpr qsizetype longestMessage = 16 << 10;
inline constexpr qsizetype longestResults = 256 << 10;
inline constexpr qsizetype longestClass = 4 << 20;

/// The line that carries a message of that size, which is encrypted and in Base64.
constexpr qsizetype lineFor(qsizetype message) {
    return message * 4 / 3 + 32;
}

inline constexpr Credit::Rate rateOfStranger{10, 2};
inline constexpr Credit::Rate rateOfGuest{600, 100};
/// Of all the callers from one address together, since a guest can call itself by a new key.
inline constexpr Credit::Rate rateOfAddress{5000, 500};
/// What a call costs its address, for the handshake and all that a new member is sent.
inline constexpr int costOfCall = 5;
inline constexpr Credit::Rate rateOfHost{10'000, 2000};
/// Whoever poses as a room can try one code on each call. A guest makes 20 such calls, and then one every 10
/// s, until it is let in.
inline constexpr Credit::Rate rateOfProofs{200, 1};
inline constexpr int costOfProof = 10;

// In a class's room, for as long as the teacher's window stays in it.
inline constexpr qsizetype mostResultsOfGuest = 2 << 20;
inline constexpr qsizetype mostResultsOfAddress = 6 << 20;
/// Results count at once for only so many of the pupils who pick their own names at one computer.
inline constexpr int mostPupilsOfGuest = 6;

// For as long as a guest stays in a room.
/// Games that it keeps a copy of, and in which it has made no move.
inline constexpr int mostUnplayedGames = 30;
/// Pupils whom the host seats at it unasked.
inline constexpr int mostPupilsSeatedByHost = 30;

} // namespace puntigato::net
