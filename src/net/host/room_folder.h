#pragma once

#include "net/host/room.h"
#include "storage/disk/system_files.h"
#include "storage/store/game_folder.h"

namespace puntigato::net {

/// Where a host keeps one room, which no other running copy can open while this object lasts. A class's room
/// is inside its folder, and so is deleted with it.
class RoomFolder {
public:
    /// An empty one. Rooms that nobody has used for a week are deleted. Throws a Problem.
    static RoomFolder create(const GameFolder& home, const Room& room);
    /// The last used of those that can be read and are not open.
    static std::optional<RoomFolder> find(const GameFolder& home,
                                          const std::function<bool(const Room&)>& wanted);

    const Room& room() const { return m_room; }
    /// By their tables, as they were when it was found.
    const QMap<int, Match>& games() const { return m_games; }
    QDateTime lastUsed() const;

    QString roomPath() const { return m_path + "/room.json"; }
    QString gamePath(int table) const { return m_path + QString("/table-%1.puntigato").arg(table); }
    void erase();

private:
    explicit RoomFolder(QString path);

    static QList<RoomFolder> allIn(const GameFolder& home);
    bool take();
    bool read();

    QString m_path;
    std::shared_ptr<FileLock> m_lock;
    Room m_room{};
    QMap<int, Match> m_games;
};

} // namespace puntigato::net
