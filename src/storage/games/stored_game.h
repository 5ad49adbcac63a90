#pragma once

#include "play/referee/match.h"
#include "storage/store/store.h"

/// Reads and writes the files of games/ through the store. The functions throw a Problem that gives the
/// cause, and leave it to the caller to name the game.
namespace puntigato {

struct StoredGame {
    Match match;
    QByteArray bytes;
};

StoredGame readStoredGame(Store& store, const QString& path);
/// Writes a game's file. `bytes` must come from `encodeMatch`, and the caller must hold the file's `Claim`.
void writeStoredGame(Store& store, const QString& path, const QByteArray& bytes);

} // namespace puntigato
