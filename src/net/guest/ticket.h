#pragma once

#include "net/guest/dialler.h"
#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "storage/store/store.h"

namespace puntigato::net {

/// Makes a `Hello` with a new visit id, and with the key that this account on this computer uses for that
/// code. The key is of no use in any other room.
Hello makeHello(Store& store, const QString& code);

/// What a window saves so that it can get back into a game's room. A class's room needs no ticket.
struct Ticket {
    RoomAddress room;
    Hello hello;
    bool isLive = true; ///< False once the window has been closed on purpose.

    /// Reads the saved ticket. Empty if there is none, or if it is older than `longestAbsence`.
    static std::optional<Ticket> kept(Store& store);
    static QString lockPath(const DataFolder& home) { return home.roomsPath() + "/ticket.lock"; }
    static void discard(Store& store);
    /// Saves the ticket. Errors are ignored.
    void keep(Store& store) const;
};

} // namespace puntigato::net
