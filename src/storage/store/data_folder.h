#pragma once

#include "rules/games.h"
#include "storage/store/bin.h"

#include <QFileInfo>

namespace puntigato {

/// Where each thing is in the user's data folder, which docs/reference/storage.md describes.
class DataFolder {
public:
    /// The user's own.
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
    /// Of the person with this id, or else of those who give no name.
    QString progressPath(const QString& person = {}) const {
        return m_root + (person.isEmpty() ? QString("/progress") : "/progress/" + person) + ".json";
    }
    QString binPath() const { return m_root + "/deleted"; }
    /// For games and progress. Each class has its own.
    Bin bin() const { return Bin(binPath()); }

    /// Of every game, in no order.
    QStringList paths() const;
    /// The file's one path inside games/, however it was reached; empty for a file elsewhere.
    std::optional<QString> own(const QString& path) const;
    /// A name that no other game has or will take, in this process or another.
    QString newPath(Game game) const;
    /// For the copy of a room's game: the same for the same text, whatever that holds.
    QString mirrorPath(Game game, const QString& identity) const;
    static bool isMirror(const QString& path);
    QString lockPath(const QString& gamePath) const {
        return locksPath() + '/' + QFileInfo(gamePath).fileName() + ".lock";
    }

private:
    QString m_root;
};

} // namespace puntigato
