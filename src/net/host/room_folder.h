#pragma once

#include "net/host/room.h"
#include "storage/disk/system_files.h"
#include "storage/store/stored_file.h"

namespace puntigato::net {

/// The folder where a host saves one room. While this object exists, no other running copy of the program can
/// open the room. A class's room is inside the class's folder, and so is deleted with it. Unless they say
/// otherwise, the functions throw a Problem when they fail.
class RoomFolder {
public:
    /// Makes the folder of a new game room. It also deletes the game rooms that nobody has used for a month;
    /// no game is lost, since each player has a copy.
    static RoomFolder create(Store& store, const Room& room);
    /// Opens the folder of the class's room. A room that was used recently and never closed is resumed as it
    /// was; otherwise the room gets a new code. Unfinished games are kept in both cases.
    static RoomFolder ofClass(Store& store, const SchoolClass& group);
    /// Returns the most recently used room that is `wanted`, can be read, and is not open elsewhere. It never
    /// throws.
    static std::optional<RoomFolder> find(Store& store, const std::function<bool(const Room&)>& wanted);

    Store& store() const { return *m_store; }
    const Room& room() const { return m_room; }
    /// The games by table number, as they were when the folder was opened. An unreadable game is left out.
    const QMap<int, Match>& games() const { return m_games; }
    QDateTime lastUsed() const;
    /// Whether the room was last used within `timeToResumeRoom`.
    bool isRecent() const;

    StoredFile<Room> roomFile() const;
    StoredFile<Match> tableFile(int table) const;
    void erase();
    void eraseTables() const;

private:
    RoomFolder(Store& store, QString path) : m_store(&store), m_path(std::move(path)) {}

    static QList<RoomFolder> allIn(Store& store);
    /// Locks the folder. Returns false if it is locked already.
    bool tryLock();
    void lockOrThrow();
    /// Reads the room's file. Empty if the file is missing or cannot be read.
    std::optional<Room> readableRoom() const;
    void readTables();

    Store* m_store;
    QString m_path;
    std::shared_ptr<FileLock> m_lock;
    Room m_room{};
    QMap<int, Match> m_games;
};

} // namespace puntigato::net
