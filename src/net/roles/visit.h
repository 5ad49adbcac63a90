#pragma once

#include "net/guest/guest.h"
#include "net/guest/ticket.h"
#include "storage/disk/system_files.h"

namespace puntigato::net {

/// A window's stay in somebody else's room: its guest, and the ticket that brings the window back if the
/// program is killed. The ticket is discarded once the guest is out of the room.
class Visit : public QObject {
    Q_OBJECT

public:
    /// Starts calling the room at once.
    Visit(Store& store, Ticket ticket, const Listen& listen);

    const std::shared_ptr<Guest>& guest() const { return m_guest; }

    /// Keeps calling even if the first calls fail. This is for a window that was in the room before the
    /// program was killed, since the host may have been killed too.
    void keepRetrying();
    /// Keeps the ticket for the page "Jugar en red" to offer, but stops it from bringing the window back
    /// automatically.
    void putTicketAside();

private:
    void keepTicket();

    Store& m_store;
    Ticket m_ticket;
    /// Only the window that holds this lock saves the account's ticket.
    std::optional<FileLock> m_ticketLock;
    std::shared_ptr<Guest> m_guest;
};

} // namespace puntigato::net
