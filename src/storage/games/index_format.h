#pragma once

#include "storage/games/listed_game.h"

#include <QHash>

/// The file of the games' index. It is no promised format: a release that cannot read it makes it again.
namespace puntigato {

/// What the index knows of one file that could be read.
struct IndexRow {
    /// The file's time and size.
    using Stamp = std::pair<qint64, qint64>;

    Stamp stamp;
    QByteArray setup; ///< As `encodeSetup` gives it.
    std::shared_ptr<const ListedGame> game;
};
using IndexRows = QHash<QString, IndexRow>; ///< By the names of their files.

QByteArray encodeSetup(const Setup& setup);
QByteArray encodeIndex(const IndexRows& rows);
/// For the games of that folder. It has no rows if the bytes are damaged or of another version. Throws a
/// Problem if a set-up is not one of this release.
IndexRows decodeIndex(const QByteArray& bytes, const QString& gamesPath);

} // namespace puntigato
