#pragma once

#include "net/guest/dialler.h"
#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "storage/store/store.h"

namespace puntigato::net {

/// Makes the `Hello` message for joining the room with that code. The member key in it is derived from the
/// user account, the computer and the code, so it is of no use in any other room.
Hello makeHello(Store& store, const QString& code);

/// The address and credentials that the program saves so that it can rejoin a game room after a restart. A
/// class's room needs no ticket.
struct RejoinTicket {
    RoomAddress room;
    Hello hello;
    /// Whether to rejoin automatically. False once the user has closed the window on purpose.
    bool isLive = true;

    /// Reads the saved ticket. Empty if there is none, or if it is older than `timeToResumeRoom`.
    static std::optional<RejoinTicket> load(Store& store);
    static QString lockPath(const DataFolder& home) { return home.roomsPath() + "/ticket.lock"; }
    static void discard(Store& store);
    /// Saves the ticket. Errors are ignored.
    void save(Store& store) const;
};

} // namespace puntigato::net
