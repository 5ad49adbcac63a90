#pragma once

#include "net/guest/dialler.h"
#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "storage/store/store.h"

namespace puntigato::net {

/// With the key of this account on this computer for that code, and a new visit. It tells a host nothing that
/// would serve in another room.
Hello greeting(Store& store, const QString& code);

/// What a window keeps to get back into a game's room. A class's room needs none.
struct Ticket {
    RoomAddress room;
    Hello hello;
    bool isLive = true; ///< The window has not been closed on purpose.

    /// Empty if there is none, or if it is older than a school day.
    static std::optional<Ticket> kept(Store& store);
    static QString lockPath(const DataFolder& home) { return home.roomsPath() + "/ticket.lock"; }
    static void discard(Store& store);
    void keep(Store& store) const;
};

} // namespace puntigato::net
