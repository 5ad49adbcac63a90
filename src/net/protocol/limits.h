#pragma once

#include "net/wire/token_bucket.h"

/// Limits on how much one end of a room can make the other store or compute. docs/reference/rooms.md lists
/// them all.
namespace puntigato::net {

// The largest message of the handshake, in bytes. This and the next three limits apply before encryption.
inline constexpr qsizetype maxHandshakeBytes = 1 << 10;
/// The largest ordinary message from a guest, in bytes. A game on the largest board takes about half of it.
inline constexpr qsizetype maxMessageBytes = 16 << 10;
inline constexpr qsizetype maxResultsMessageBytes = 256 << 10;
inline constexpr qsizetype maxClassMessageBytes = 4 << 20;

/// The most bytes that a message of that size takes as a line, once it is encrypted and in Base64.
constexpr qsizetype encryptedLineSize(qsizetype message) {
    return message * 4 / 3 + 32;
}

/// How fast a peer may send until it has proved who it is.
inline constexpr TokenBucket::Rate unverifiedPeerRate{10, 2};
inline constexpr TokenBucket::Rate guestRate{600, 100};
/// How fast all the guests at one IP address may send together. Without this limit, a guest could escape
/// `guestRate` by joining with a new key.
inline constexpr TokenBucket::Rate addressRate{5000, 500};
/// What each new connection costs in the rate limit `addressRate`. It pays for the handshake, and for
/// sending a new member its first messages.
inline constexpr int costOfConnection = 5;
inline constexpr TokenBucket::Rate hostRate{10'000, 2000};
/// Limits how often a guest sends its proof of the code, since a fake host can test one guess at the code
/// against each proof. A guest may send 20 proofs at once, and then one every 10 s until it is let in.
inline constexpr TokenBucket::Rate proofRate{200, 1};
/// What each proof of the code costs in the rate limit `proofRate`.
inline constexpr int costOfProof = 10;

// The most bytes of results that a class's room stores for one guest, and for one IP address. The counts
// start again when the room is next opened.
inline constexpr qsizetype maxResultBytesPerGuest = 2 << 20;
inline constexpr qsizetype maxResultBytesPerAddress = 6 << 20;
/// The most pupils who can pick their own names at one computer and have their results counted without
/// approval. The results of further pupils wait for the teacher.
inline constexpr int maxSelfSeatedPupilsPerGuest = 6;

// The most games that a host may send to a guest that makes no move in them. Each is saved on the guest's
// disk, so this protects it from a hostile host. The count lasts until the guest leaves the room.
inline constexpr int maxUnplayedGames = 30;
/// The most pupils whom the host may seat at a guest's computer unasked, during one visit to the room.
inline constexpr int maxPupilsSeatedByHost = 30;

} // namespace puntigato::net
