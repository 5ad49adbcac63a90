#include "net/roles/room_visit.h"

namespace puntigato::net {

RoomVisit::RoomVisit(Store& store, RejoinTicket ticket, const ListenOption& listen)
    : m_store(store),
      m_ticket(std::move(ticket)),
      m_guest(std::make_shared<Guest>(m_ticket.hello, m_ticket.room, listen)) {
    connect(m_guest.get(), &Guest::connected, this, &RoomVisit::saveTicket);
    connect(m_guest.get(), &Guest::changed, this, [this] {
        if (m_guest->state() == Guest::State::Out && m_ticketLock)
            RejoinTicket::discard(m_store);
    });
}

void RoomVisit::keepRetrying() {
    saveTicket();
    m_guest->keepRetrying();
}

void RoomVisit::disableAutomaticRejoin() {
    m_ticket.isLive = false;
    if (m_ticketLock)
        m_ticket.save(m_store);
}

void RoomVisit::saveTicket() {
    // A class's room needs no ticket. If release 2 left one for it, that ticket is discarded now.
    if (m_guest->status().isClass) {
        if (m_ticketLock)
            RejoinTicket::discard(m_store);
        return;
    }
    m_ticket.room = m_guest->room().value_or(m_ticket.room);
    if (!m_ticketLock && m_ticketLock.emplace(RejoinTicket::lockPath(m_store.folder())).tryLock() ==
                             FileLock::Result::HeldByAnother)
        m_ticketLock.reset();
    if (m_ticketLock)
        m_ticket.save(m_store);
}

} // namespace puntigato::net
