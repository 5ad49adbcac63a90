#pragma once

#include "rules/games.h"

#include <QDateTime>
#include <QFileInfoList>

namespace puntigato {

/// The user's data folder: a file for each game in games/, a lock for each open one in locks/, and the
/// progress through the course.
class GameFolder {
public:
    /// Where the platform keeps an application's data.
    GameFolder();
    explicit GameFolder(QString root) : m_root(std::move(root)) {}

    QString gamesPath() const { return m_root + "/games"; }
    QString progressPath() const { return m_root + "/progress.json"; }
    /// The last played first, which is by modification time. A file whose name is not UTF-8 comes last, by a
    /// path that does not lead to it.
    QFileInfoList list() const;
    /// The file's one path inside games/, however it was reached; empty for a file elsewhere.
    std::optional<QString> own(const QString& path) const;
    /// A name that no other game has or will take, in this process or another.
    QString newPath(Game game) const;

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

/// Keeps the order of games/ true when the clock has been set back: a file that has just been written is
/// dated after all the others, whatever the clock says.
class Dater {
public:
    explicit Dater(GameFolder folder) : m_folder(std::move(folder)) {}

    void makeNewest(const QString& path);

private:
    GameFolder m_folder;
    std::optional<QDateTime> m_latest; ///< The folder is listed only once.
};

/// What the clock said when the file was written, even if a Dater has moved its date on.
QDateTime whenPlayed(const QFileInfo& file);

} // namespace puntigato
