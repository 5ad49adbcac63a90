#pragma once

#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "storage/store/game_folder.h"

namespace puntigato::net {

/// With the key of this account on this computer for that code, and a new visit. It tells a host nothing that
/// would serve in another room.
Hello greeting(const GameFolder& home, const QString& code);

/// What a window keeps to get back into its room.
struct Ticket {
    Endpoint where;
    Hello hello;
    bool isLive = true; ///< The window has not been closed on purpose.

    /// Empty if there is none, or if it is older than a school day.
    static std::optional<Ticket> kept(const GameFolder& home);
    static QString lockPath(const GameFolder& home) { return home.roomsPath() + "/ticket.lock"; }
    static void discard(const GameFolder& home);
    void keep(const GameFolder& home) const;
};

} // namespace puntigato::net
