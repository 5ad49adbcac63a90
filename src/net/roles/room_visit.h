#pragma once

#include "net/guest/guest.h"
#include "net/guest/rejoin_ticket.h"
#include "storage/disk/system_files.h"

namespace puntigato::net {

/// The connection to a room that another computer hosts. It owns the `Guest`, and saves a `RejoinTicket` so
/// that the program can rejoin after being killed. The ticket is discarded once the guest is out of the room.
class RoomVisit : public QObject {
    Q_OBJECT

public:
    /// Starts connecting to the room at once.
    RoomVisit(Store& store, RejoinTicket ticket, const ListenOption& listen);

    const std::shared_ptr<Guest>& guest() const { return m_guest; }

    /// Keeps trying to connect even if the first attempts fail. This is for a program that was in the room
    /// before it was killed, since the host may have been killed too.
    void keepRetrying();
    /// Marks the saved ticket so that the program does not rejoin by itself when it next starts. The page
    /// "Jugar en red" still offers to rejoin.
    void disableAutomaticRejoin();

private:
    void saveTicket();

    Store& m_store;
    RejoinTicket m_ticket;
    /// Of several running copies of the program, only the one that holds this lock saves the account's
    /// ticket.
    std::optional<FileLock> m_ticketLock;
    std::shared_ptr<Guest> m_guest;
};

} // namespace puntigato::net
