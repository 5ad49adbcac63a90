#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"

namespace puntigato::net {

/// A computer that has been let in, whether or not it is connected now.
struct Member {
    int number;                       ///< From 1. The host's own is 0.
    QString key{};                    ///< Its `Hello::key`.
    QString visit{};                  ///< Its `Hello::visit`.
    Name name{Name::Default::Person}; ///< The name that its guest asked for.
    /// The ids of the players that it moves for: its pupils, or in a game room its `ownId`.
    QStringList people{};
    int serial = 0; ///< The serial of its last `Sit`.
    /// How many times a class's room has been opened since this computer last joined.
    int lessonsMissed = 0;

    /// The id of this member's player in a game room.
    QString ownId() const { return QString("member-%1").arg(number); }
    bool operator==(const Member&) const = default;
};

/// What a host needs to open a room again, apart from its games.
struct Room {
    static constexpr int mostMembers = 500;

    RoomSign sign;
    QString title; ///< Only the room's members are told its title.
    QString code;
    quint16 port = 0;
    QString classId{}; ///< Empty for a game room.
    QString command{}; ///< The terminal command that opened the room. Empty if a window opened it.
    bool isLocked = false;
    bool isLive = true; ///< False once its host has closed it on purpose.
    QMap<int, Member> members{};
    int lastNumber = 0;     ///< The highest member number that has been given out.
    QSet<QString> banned{}; ///< The keys of the members who were expelled.
    QString classPass{};    ///< The class's `roomPass`. It is not saved in the room's file.

    // Both of these make a room with a new code.
    static Room forGame(const Setup& setup);
    /// `last` is the room of the previous lesson, whose computers keep their numbers.
    static Room forClass(const SchoolClass& group, const std::optional<Room>& last = {});

    bool isClass() const { return !classId.isEmpty(); }
    bool operator==(const Room&) const = default;
};

QByteArray encodeRoom(const Room& room);
/// The host must fill in `sign.game`, and also `sign.id` for a room that release 2 saved. Throws a Problem.
Room decodeRoom(const QByteArray& bytes);

} // namespace puntigato::net
