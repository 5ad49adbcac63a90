#include "net/host/room_folder.h"

#include "storage/disk/files.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace puntigato::net {

RoomFolder::RoomFolder(QString path) : m_path(std::move(path)) {}

RoomFolder RoomFolder::create(const GameFolder& home, const Room& room) {
    for (RoomFolder& old : allIn(home))
        if (old.lastUsed().addDays(7) < QDateTime::currentDateTimeUtc() && old.take())
            old.erase();
    RoomFolder folder(room.isClass() ? home.classesPath() + '/' + room.classId + "/room"
                                     : home.roomsPath() + '/' + Header::newId());
    QDir().mkpath(folder.m_path);
    if (!folder.take())
        throw Problem(Text::tr("Esa sala ya está abierta en otra ventana de Puntigato."));
    for (const QString& name : filesIn(folder.m_path).filter("table-"))
        QFile::remove(folder.m_path + '/' + name);
    folder.m_room = room;
    writeOrThrow(folder.roomPath(), encodeRoom(room));
    return folder;
}

std::optional<RoomFolder> RoomFolder::find(const GameFolder& home,
                                           const std::function<bool(const Room&)>& wanted) {
    QList<RoomFolder> folders = allIn(home);
    std::ranges::sort(folders, std::greater(), &RoomFolder::lastUsed);
    for (RoomFolder& folder : folders)
        if (folder.take() && folder.read() && wanted(folder.room()))
            return folder;
    return std::nullopt;
}

QDateTime RoomFolder::lastUsed() const {
    return QFileInfo(m_path).lastModified(); // Each write replaces a file.
}

void RoomFolder::erase() {
    QFile::remove(roomPath()); // Without it, what a kill leaves is no room.
    m_lock.reset();
    QDir(m_path).removeRecursively();
}

QList<RoomFolder> RoomFolder::allIn(const GameFolder& home) {
    QList<RoomFolder> folders;
    for (const auto& [parent, child] : {std::pair(home.roomsPath(), ""), {home.classesPath(), "/room"}})
        for (const QString& name : QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot))
            if (const QString path = parent + '/' + name + child; QFileInfo(path).isDir())
                folders << RoomFolder(path);
    return folders;
}

// The lock is beside the folder, whose time it would change.
bool RoomFolder::take() {
    m_lock = std::make_shared<FileLock>(m_path + ".lock");
    return m_lock->take() != FileLock::Result::HeldByAnother;
}

bool RoomFolder::read() {
    static const QRegularExpression gameName(R"(^table-([0-9]{1,4})\.puntigato$)");
    try {
        m_room = decodeRoom(readGameFile(roomPath()));
        for (const QString& name : filesIn(m_path))
            if (const auto found = gameName.match(name); found.hasMatch())
                m_games.insert(found.captured(1).toInt(), readMatch(m_path + '/' + name));
        return m_room.isClass() || !m_games.isEmpty();
    } catch (const Problem&) {
        return false; // Everyone who played has a copy of the game.
    }
}

} // namespace puntigato::net
