#pragma once

#include "net/host/room.h"
#include "storage/disk/system_files.h"
#include "storage/store/stored_file.h"

namespace puntigato::net {

/// Where a host keeps one room, which no other running copy can open while this object lasts. A class's room
/// is inside its folder, and so is deleted with it. What cannot be done throws a Problem.
class RoomFolder {
public:
    /// For a new game room. Those that nobody has used for a month are deleted: each of their players has a
    /// copy of the game.
    static RoomFolder create(Store& store, const Room& room);
    /// The class's room as it was left, if its lesson is still going on; or else the room for its next
    /// lesson. Any tables that were left unfinished are still there.
    static RoomFolder ofClass(Store& store, const SchoolClass& group);
    /// The last used of those that can be read and are not open. It throws nothing.
    static std::optional<RoomFolder> find(Store& store, const std::function<bool(const Room&)>& wanted);

    Store& store() const { return *m_store; }
    const Room& room() const { return m_room; }
    /// By their tables, as they were when it was found. One that could not be read is left out.
    const QMap<int, Match>& games() const { return m_games; }
    QDateTime lastUsed() const;
    /// Whether it was last used on this school day.
    bool isRecent() const;

    StoredFile<Room> roomFile() const;
    StoredFile<Match> tableFile(int table) const;
    void erase();
    void eraseTables() const;

private:
    RoomFolder(Store& store, QString path) : m_store(&store), m_path(std::move(path)) {}

    static QList<RoomFolder> allIn(Store& store);
    bool take();
    void takeOrThrow();
    /// Empty if it is missing or cannot be read.
    std::optional<Room> readableRoom() const;
    void readTables();

    Store* m_store;
    QString m_path;
    std::shared_ptr<FileLock> m_lock;
    Room m_room{};
    QMap<int, Match> m_games;
};

} // namespace puntigato::net
