#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"

namespace puntigato::net {

/// A computer that has been let in, whether or not it is connected now.
struct Member {
    int number;                       ///< The member's number, from 1. The host's own computer is 0.
    QString key{};                    ///< The `Hello::key` that identifies its guest.
    QString instanceId{};             ///< The `Hello::instanceId` with which it last connected.
    Name name{Name::Default::Person}; ///< The name that its guest asked for.
    /// The ids of the players whose moves this member makes. In a class's room these are its pupils; in a
    /// game room it is its `ownPlayerId`.
    QStringList people{};
    int serial = 0; ///< The sequence number of its last `SeatPupils` message.
    /// How many times in a row the class's room has been opened without this computer joining.
    int roomOpeningsMissed = 0;

    /// The id of this member's player in a game room.
    QString ownPlayerId() const { return QString("member-%1").arg(number); }
    bool operator==(const Member&) const = default;
};

/// What a host needs to open a room again, apart from its games.
struct Room {
    static constexpr int maxMembers = 500;

    PublicRoomInfo publicInfo;
    QString title; ///< The room's title, which only its members are told.
    QString code;
    quint16 port = 0;
    QString classId{}; ///< Empty for a game room.
    QString command{}; ///< The terminal command that opened the room. Empty if a window opened it.
    /// Whether the room refuses new members.
    bool isLocked = false;
    /// Whether the room is open, or was open when its host was killed. False once the host has closed it on
    /// purpose.
    bool isLive = true;
    QMap<int, Member> members{};
    int highestMemberNumber = 0; ///< The highest member number that has been given out.
    QSet<QString> banned{};      ///< The keys of the members who were expelled.
    QString classPass{};         ///< The class's `roomPass`. It is not saved in the room's file.

    // Makes a room for one game, with a new code.
    static Room forGame(const Setup& setup);
    /// Makes a class's room, with a new code. Pass the class's previous room as `last`, so that its computers
    /// keep their member numbers.
    static Room forClass(const SchoolClass& group, const std::optional<Room>& last = {});

    bool isClass() const { return !classId.isEmpty(); }
    bool operator==(const Room&) const = default;
};

QByteArray encodeRoom(const Room& room);
/// Decodes a room's file. The file lacks `publicInfo.game`, and also `publicInfo.id` if release 2 wrote it,
/// so the caller must fill those in. Throws a Problem.
Room decodeRoom(const QByteArray& bytes);

} // namespace puntigato::net
