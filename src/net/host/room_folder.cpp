#include "net/host/room_folder.h"

#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace puntigato::net {

RoomFolder RoomFolder::create(Store& store, const Room& room) {
    for (RoomFolder& old : allIn(store))
        if (old.lastUsed().addDays(Bin::daysKept) < QDateTime::currentDateTimeUtc() && old.tryLock())
            if (const auto oldRoom = old.readableRoom(); oldRoom && !oldRoom->isClass())
                old.erase();
    RoomFolder folder(store, store.folder().roomsPath() + '/' + MatchHeader::newId());
    folder.lockOrThrow();
    folder.m_room = room;
    folder.roomFile().write(room);
    return folder;
}

RoomFolder RoomFolder::ofClass(Store& store, const SchoolClass& group) {
    RoomFolder folder(store, store.folder().classesPath() + '/' + group.id + "/room");
    folder.lockOrThrow();
    const bool isRecent = folder.isRecent();
    folder.m_room = folder.roomFile().change([&](const std::optional<Room>& stored) {
        if (!stored || stored->classId != group.id)
            return Room::forClass(group);
        return stored->isLive && isRecent ? *stored : Room::forClass(group, stored);
    });
    folder.readTables();
    return folder;
}

std::optional<RoomFolder> RoomFolder::find(Store& store, const std::function<bool(const Room&)>& wanted) {
    QList<RoomFolder> folders = allIn(store);
    std::ranges::sort(folders, std::greater(), &RoomFolder::lastUsed);
    for (RoomFolder& folder : folders) {
        const auto room = folder.tryLock() ? folder.readableRoom() : std::nullopt;
        if (!room || !wanted(*room))
            continue;
        folder.m_room = *room;
        folder.readTables();
        if (room->isClass() || !folder.m_games.isEmpty())
            return folder;
    }
    return std::nullopt;
}

QDateTime RoomFolder::lastUsed() const {
    const QFileInfoList newestFirst =
        QDir(m_path).entryInfoList({"*.json", "*.puntigato"}, QDir::Files, QDir::Time);
    return newestFirst.value(0, QFileInfo(m_path)).lastModified();
}

bool RoomFolder::isRecent() const {
    return lastUsed().secsTo(QDateTime::currentDateTimeUtc()) < timeToResumeRoom.count();
}

StoredFile<Room> RoomFolder::roomFile() const {
    return {*m_store, m_path + "/room.json", {decodeRoom, encodeRoom}, [] { return Text::tr("la sala"); }};
}

StoredFile<Match> RoomFolder::tableFile(int table) const {
    return {*m_store,
            m_path + QString("/table-%1.puntigato").arg(table),
            {decodeMatch, encodeMatch, {.access = FileRules::Access::Claimed}},
            [table] { return Text::tr("la partida de la mesa %1").arg(table); }};
}

void RoomFolder::erase() {
    // Remove the room's file first, so that an interrupted erasure leaves nothing that looks like a room.
    QFile::remove(roomFile().path());
    m_lock.reset();
    QDir(m_path).removeRecursively();
}

void RoomFolder::eraseTables() const {
    for (const QString& name : QDir(m_path).entryList({"*table-*"}, QDir::Files | QDir::Hidden))
        QFile::remove(m_path + '/' + name);
}

QList<RoomFolder> RoomFolder::allIn(Store& store) {
    const DataFolder& home = store.folder();
    QList<RoomFolder> folders;
    for (const auto& [parent, child] : {std::pair(home.roomsPath(), ""), {home.classesPath(), "/room"}})
        for (const QString& name : QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (const QString path = parent + '/' + name + child; QFileInfo(path).isDir())
                folders << RoomFolder(store, path);
    return folders;
}

bool RoomFolder::tryLock() {
    m_lock = std::make_shared<FileLock>(m_path + ".lock");
    return m_lock->tryLock() != FileLock::Result::HeldByAnother;
}

void RoomFolder::lockOrThrow() {
    QDir().mkpath(m_path);
    if (!tryLock())
        throw Problem(Text::tr("Esa sala ya está abierta en otra ventana de Puntigato."));
}

std::optional<Room> RoomFolder::readableRoom() const {
    try {
        return roomFile().read();
    } catch (const Problem&) {
        return std::nullopt; // The store reports the error to the user.
    }
}

void RoomFolder::readTables() {
    static const QRegularExpression tableName(R"(^table-([0-9]{1,4})\.puntigato$)");
    for (const QString& name : fileNamesIn(m_path).filter(tableName)) {
        const int table = tableName.match(name).captured(1).toInt();
        try {
            if (const auto match = tableFile(table).read())
                m_games.insert(table, *match);
        } catch (const Problem&) {
            continue; // The store reports the error to the user, and the other tables go on.
        }
    }
}

} // namespace puntigato::net
