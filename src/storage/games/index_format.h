#pragma once

#include "storage/games/listed_game.h"

#include <QHash>

/// The file format of `GameIndex`. It may change between releases, since a release that cannot read the file
/// rebuilds it.
namespace puntigato {

/// The index's cached information about one saved game's file.
struct IndexRow {
    /// The file's modification time and size, which show whether the file has changed.
    using TimeAndSize = std::pair<qint64, qint64>;

    TimeAndSize timeAndSize;
    QByteArray encodedSetup; ///< The game's set-up, as `encodeSetup` encodes it.
    std::shared_ptr<const ListedGame> game;
};
using IndexRows = QHash<QString, IndexRow>; ///< Keyed by the file's name.

QByteArray encodeSetup(const Setup& setup);
QByteArray encodeIndex(const IndexRows& rows);
/// Decodes the index file. `gamesPath` is the folder that holds the games. Returns no rows if the bytes are
/// damaged or of another version. Throws a Problem if this release cannot read one of the set-ups.
IndexRows decodeIndex(const QByteArray& bytes, const QString& gamesPath);

} // namespace puntigato
