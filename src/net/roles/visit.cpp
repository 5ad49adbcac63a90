#include "net/roles/visit.h"

namespace puntigato::net {

Visit::Visit(GameFolder home, Ticket ticket, const Listen& listen)
    : m_home(std::move(home)),
      m_ticket(std::move(ticket)),
      m_guest(std::make_shared<Guest>(m_ticket.hello, Guest::dialling(m_ticket.where, listen))) {
    connect(m_guest.get(), &Guest::connected, this, &Visit::keepTicket);
    connect(m_guest.get(), &Guest::changed, this, [this] {
        if (m_guest->state() == Guest::State::Out && m_ticketLock)
            Ticket::discard(m_home);
    });
}

void Visit::insist() {
    keepTicket();
    m_guest->insist();
}

void Visit::putTicketAside() {
    m_ticket.isLive = false;
    if (m_ticketLock)
        m_ticket.keep(m_home);
}

void Visit::keepTicket() {
    if (!m_ticketLock &&
        m_ticketLock.emplace(Ticket::lockPath(m_home)).take() == FileLock::Result::HeldByAnother)
        m_ticketLock.reset();
    if (m_ticketLock)
        m_ticket.keep(m_home);
}

} // namespace puntigato::net
