#pragma once

#include "net/wire/token_bucket.h"

/// Limits on how much one end of a room can make the other store or compute. docs/reference/rooms.md lists
/// them all.
namespace puntigato::net {

// The next four constants are the largest sizes of messages, in bytes before encryption.
inline constexpr qsizetype longestHandshake = 1 << 10;
/// The limit for an ordinary message from a guest. A game on the largest board takes about half of it.
inline constexpr qsizetype longestMessage = 16 << 10;
inline constexpr qsizetype longestResultsMessage = 256 << 10;
inline constexpr qsizetype longestClassMessage = 4 << 20;

/// The most bytes that a message of that size takes as a line, once it is encrypted and in Base64.
constexpr qsizetype encryptedLineSize(qsizetype message) {
    return message * 4 / 3 + 32;
}

/// How fast a peer may send until it has proved who it is.
inline constexpr TokenBucket::Rate rateOfUnverifiedPeer{10, 2};
inline constexpr TokenBucket::Rate rateOfGuest{600, 100};
/// How fast all the guests at one IP address may send together. Without this limit, a guest could escape
/// `rateOfGuest` by joining with a new key.
inline constexpr TokenBucket::Rate rateOfAddress{5000, 500};
/// What each new connection costs in the rate limit `rateOfAddress`. It pays for the handshake, and for
/// sending a new member its first messages.
inline constexpr int costOfConnection = 5;
inline constexpr TokenBucket::Rate rateOfHost{10'000, 2000};
/// Limits how often a guest sends its proof of the code, since a fake host can test one guess at the code
/// against each proof. A guest may send 20 proofs at once, and then one every 10 s until it is let in.
inline constexpr TokenBucket::Rate rateOfProofs{200, 1};
/// What each proof of the code costs in the rate limit `rateOfProofs`.
inline constexpr int costOfProof = 10;

// The next three limits apply in a class's room. Their counts last until the teacher's window leaves the
// room. The first two limit the bytes of results that the host stores.
inline constexpr qsizetype mostResultBytesPerGuest = 2 << 20;
inline constexpr qsizetype mostResultBytesPerAddress = 6 << 20;
/// The most pupils who can pick their own names at one computer and have their results counted without
/// approval. The results of further pupils wait for the teacher.
inline constexpr int mostSelfSeatedPupilsPerGuest = 6;

// The last two limits protect a guest from a hostile host. Their counts last until the guest leaves the room.
/// The most games that a guest saves a copy of without having made a move in them.
inline constexpr int mostUnplayedGames = 30;
/// The most pupils whom the host may assign to a guest's computer without the guest asking for them.
inline constexpr int mostPupilsSeatedByHost = 30;

} // namespace puntigato::net
