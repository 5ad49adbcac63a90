#pragma once

#include "net/guest/guest.h"
#include "net/guest/ticket.h"
#include "storage/disk/system_files.h"

namespace puntigato::net {

/// A window's stay in somebody else's room: its guest, and the ticket that brings it back after a kill. The
/// ticket is thrown away once the guest is out.
class Visit : public QObject {
    Q_OBJECT

public:
    /// It calls the room at once.
    Visit(Store& store, Ticket ticket, const Listen& listen);

    const std::shared_ptr<Guest>& guest() const { return m_guest; }

    /// For a window that was in the room before a kill. It keeps calling, since the host may have been killed
    /// too.
    void insist();
    /// The ticket stays for "Jugar en red" to offer, but no longer brings the window back by itself.
    void putTicketAside();

private:
    void keepTicket();

    Store& m_store;
    Ticket m_ticket;
    std::optional<FileLock> m_ticketLock; ///< Only one of an account's windows keeps its ticket.
    std::shared_ptr<Guest> m_guest;
};

} // namespace puntigato::net
