#pragma once

#include "play/referee/match.h"
#include "storage/store/store.h"

/// Reads and writes the files in the games folder, through the store. On failure the functions throw a
/// Problem that gives the cause. The message does not name the game, which is left to the caller.
namespace puntigato {

struct StoredGame {
    Match match;
    QByteArray bytes;
};

StoredGame readStoredGame(Store& store, const QString& path);
/// Writes a game's file. `bytes` must come from `encodeMatch`, and the caller must hold the file's `Claim`.
void writeStoredGame(Store& store, const QString& path, const QByteArray& bytes);

} // namespace puntigato
