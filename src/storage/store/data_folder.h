#pragma once

#include "rules/games.h"
#include "storage/store/bin.h"

#include <QFileInfo>

namespace puntigato {

/// The paths of everything in the user's data folder, which docs/reference/storage.md describes.
class DataFolder {
public:
    /// The current user's data folder.
    DataFolder();
    explicit DataFolder(QString root) : m_root(std::move(root)) {}

    const QString& root() const { return m_root; }
    QString gamesPath() const { return m_root + "/games"; }
    QString gameIndexPath() const { return m_root + "/games.index"; }
    QString locksPath() const { return m_root + "/locks"; }
    QString peoplePath() const { return m_root + "/people.json"; }
    QString classesPath() const { return m_root + "/classes"; }
    QString teacherPath() const { return m_root + "/teacher.json"; }
    QString roomsPath() const { return m_root + "/rooms"; }
    /// The progress file of the person with this id. An empty id gives the file for players who give no name.
    QString progressPath(const QString& person = {}) const {
        return m_root + (person.isEmpty() ? QString("/progress") : "/progress/" + person) + ".json";
    }
    QString binPath() const { return m_root + "/deleted"; }
    /// The bin for games and progress files. Each school class has a separate bin.
    Bin bin() const { return Bin(binPath()); }

    /// The paths of all saved games, in no particular order.
    QStringList savedGamePaths() const;
    /// Checks whether `path` leads to a game's file in `gamesPath()`, perhaps through a link or as a relative
    /// path. If so, returns the path in its standard form, which is `gamesPath()` followed by the file's
    /// name. Otherwise returns nothing.
    std::optional<QString> pathInGamesFolder(const QString& path) const;
    /// A unique path for a new game's file. No other game will get the same path, even in another process.
    QString newGamePath(Game game) const;
    /// The path for a mirror, which is this computer's copy of a game played in a network room. `roomGameKey`
    /// is any text that identifies that game, and the same key always gives the same path. The key is hashed,
    /// so it may contain any characters.
    QString mirrorPath(Game game, const QString& roomGameKey) const;
    /// Whether the path has the form that `mirrorPath` gives.
    static bool isMirror(const QString& path);
    QString lockPath(const QString& gamePath) const {
        return locksPath() + '/' + QFileInfo(gamePath).fileName() + ".lock";
    }

private:
    QString m_root;
};

} // namespace puntigato
