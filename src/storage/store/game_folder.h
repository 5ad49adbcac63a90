#pragma once

#include "rules/games.h"

#include <QDateTime>
#include <QFileInfoList>

#include <atomic>

namespace puntigato {

/// The user's data folder: a file for each game in games/, a lock for each open one in locks/, the people
/// and their progress through the course.
class GameFolder {
public:
    /// The user's own.
    GameFolder();
    explicit GameFolder(QString root) : m_root(std::move(root)) {}

    QString gamesPath() const { return m_root + "/games"; }
    QString peoplePath() const { return m_root + "/people.json"; }
    QString classesPath() const { return m_root + "/classes"; }
    QString roomsPath() const { return m_root + "/rooms"; }
    /// Of the person with this id, or else of those who give no name.
    QString progressPath(const QString& person = {}) const {
        return m_root + (person.isEmpty() ? QString("/progress") : "/progress/" + person) + ".json";
    }

    /// Of every game, in no order.
    QStringList paths() const;
    /// The last played first, by what each file says. Dates in the future come after the others, since the
    /// clock was wrong then or is now. A file whose name is not UTF-8 has a path that does not lead to it.
    /// Once `stop` is set, the list is cut short.
    QFileInfoList list(const std::atomic<bool>* stop = nullptr) const;
    /// The file's one path inside games/, however it was reached; empty for a file elsewhere.
    std::optional<QString> own(const QString& path) const;
    /// A name that no other game has or will take, in this process or another.
    QString newPath(Game game) const;
    /// For the copy of a room's game: the same for the same text, whatever that holds.
    QString mirrorPath(Game game, const QString& identity) const;
    static bool isMirror(const QString& path);

    QString lockPath(const QString& gamePath) const {
        return m_root + "/locks/" + QFileInfo(gamePath).fileName() + ".lock";
    }
    /// Where a deleted game waits while its deletion can be undone.
    QString deletedPath(const QString& gamePath) const {
        return m_root + "/deleted/" + QFileInfo(gamePath).fileName();
    }

    /// Removes what kills have left: half-written files, dead locks, and games deleted over a week ago.
    void sweep(const QDateTime& now = QDateTime::currentDateTimeUtc()) const;

private:
    QString m_root;
};

/// The names of those that are not hidden. QDir would pass over one that is not UTF-8.
QStringList filesIn(const QString& folder);

/// Also of a file that cannot be read.
QDateTime whenPlayed(const QString& path);

} // namespace puntigato
