#pragma once

#include "play/referee/match.h"
#include "storage/store/store.h"

/// The files of games/, read and written through the store. These throw a Problem that gives the cause, and
/// leave it to the caller to name the game.
namespace puntigato {

struct StoredGame {
    Match match;
    QByteArray bytes;
};

StoredGame readStoredGame(Store& store, const QString& path);
/// For bytes that `encodeMatch` gave. The caller holds the file's claim.
void writeStoredGame(Store& store, const QString& path, const QByteArray& bytes);

} // namespace puntigato
