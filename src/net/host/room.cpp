#include "net/host/room.h"

#include "net/protocol/failures.h"
#include "play/entropy.h"
#include "play/players/game_profile.h"
#include "storage/formats/json_document.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QJsonDocument>

namespace puntigato::net {
namespace {

constexpr auto roomFormat = "puntigato-room";
constexpr int roomVersion = 1;

QString newCode() {
    // The code is drawn from true randomness, so that --seed cannot give it away. It never begins with 0,
    // which people would leave out.
    return QString::number(100'000 + Random(unpredictableBits).below(900'000));
}

} // namespace

Room Room::forGame(const Setup& setup) {
    const PublicRoomInfo publicInfo{randomId(), setup.game};
    return {publicInfo, publicInfo.title(), newCode()};
}

Room Room::forClass(const SchoolClass& group, const std::optional<Room>& last) {
    constexpr int maxOpeningsMissed = 10;
    Room room{.publicInfo = {group.roomId(), std::nullopt},
              .title = shortenedName(printable(group.settings.name), maxTitleLength),
              .code = newCode(),
              .classId = group.id};
    if (!last)
        return room;
    room.port = last->port;
    room.highestMemberNumber = last->highestMemberNumber;
    for (const Member& member : last->members)
        if (member.roomOpeningsMissed < maxOpeningsMissed)
            room.members.insert(member.number, {.number = member.number,
                                                .key = member.key,
                                                .roomOpeningsMissed = member.roomOpeningsMissed + 1});
    return room;
}

QByteArray encodeRoom(const Room& room) {
    QJsonArray members;
    for (const Member& member : room.members)
        members << QJsonObject{{"number", member.number},
                               {"key", member.key},
                               {"visit", member.instanceId},
                               {"name", member.name.textForFiles()},
                               {"people", QJsonArray::fromStringList(member.people)},
                               {"serial", member.serial},
                               {"missed", member.roomOpeningsMissed}};
    return QJsonDocument({{"format", roomFormat},
                          {"version", roomVersion},
                          {"id", room.publicInfo.id},
                          {"title", room.title},
                          {"code", room.code},
                          {"port", room.port},
                          {"class", room.classId},
                          {"command", room.command},
                          {"locked", room.isLocked},
                          {"live", room.isLive},
                          {"members", members},
                          {"last", room.highestMemberNumber},
                          {"banned", json::encodeSet(room.banned)}})
        .toJson();
}

Room decodeRoom(const QByteArray& bytes) {
    constexpr Range counts{0, std::numeric_limits<int>::max() - 1};
    const QJsonObject file =
        json::parseFormat(bytes, roomFormat, roomVersion, Text::tr("No es una sala de Puntigato."));
    Room room{.publicInfo = {file["id"].toString(), std::nullopt},
              .title = printable(json::text(file, "title").left(maxTitleLength)),
              .code = readCode(json::text(file, "code")),
              .port =
                  static_cast<quint16>(json::integer(file, "port", {0, std::numeric_limits<quint16>::max()})),
              .classId = json::text(file, "class").isEmpty() ? QString() : json::id(file, "class"),
              .command = json::text(file, "command"),
              .isLocked = file["locked"].toBool(),
              .isLive = file["live"].toBool(),
              .highestMemberNumber = json::integer(file, "last", counts),
              .banned = json::set(file, "banned")};
    for (const QJsonValue value : json::list(file, "members")) {
        const QJsonObject member = value.toObject();
        const int number = json::integer(member, "number", {0, room.highestMemberNumber});
        room.members.insert(number, {number, json::text(member, "key"), json::text(member, "visit"),
                                     Name::fromStoredText(json::text(member, "name")),
                                     json::texts(member, "people"), json::integer(member, "serial", counts),
                                     std::clamp(member["missed"].toInt(), 0, counts.max)});
    }
    return room;
}

} // namespace puntigato::net
