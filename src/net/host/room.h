#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"

namespace puntigato::net {

/// A computer that has been let in, whether or not it is connected now.
struct Member {
    int number; ///< From 1. The host's own is 0.
    QString key{};
    QString visit{};
    Name name{Name::Default::Person}; ///< The one that it asked for.
    /// The ids of the players that it moves for: its pupils, or in a game room its `ownId`.
    QStringList people{};
    int serial = 0;
    int lessonsMissed = 0; ///< How many times a class's room has been opened since it last came.

    QString ownId() const { return QString("member-%1").arg(number); }
    bool operator==(const Member&) const = default;
};

/// What a host needs to open a room again, but for its games.
struct Room {
    static constexpr int mostMembers = 500;

    RoomSign sign;
    QString title; ///< Only its members are told it.
    QString code;
    quint16 port = 0;
    QString classId{}; ///< Empty for a game room.
    QString command{}; ///< What the terminal was asked for; empty for a room of the window.
    bool isLocked = false;
    bool isLive = true; ///< Its host has not left on purpose.
    QMap<int, Member> members{};
    int lastNumber = 0;
    QSet<QString> banned{}; ///< Keys.
    QString classPass{};    ///< From its class. It is not saved here.

    // With a new code.
    static Room forGame(const Setup& setup);
    /// The computers of its last lesson keep their numbers.
    static Room forClass(const SchoolClass& group, const std::optional<Room>& last = {});

    bool isClass() const { return !classId.isEmpty(); }
    bool operator==(const Room&) const = default;
};

QByteArray encodeRoom(const Room& room);
/// The game of its sign is left for the host to fill in, and so is the id for a room of release 2. Throws a
/// Problem.
Room decodeRoom(const QByteArray& bytes);

} // namespace puntigato::net
