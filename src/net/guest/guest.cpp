#include "net/guest/guest.h"

#include "net/wire/socket_link.h"
#include "text/problem.h"

namespace puntigato::net {

Guest::Guest(Hello hello, Dial dial) : m_hello(std::move(hello)), m_dial(std::move(dial)) {
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(500));
    connect(&m_retry, &QTimer::timeout, this, &Guest::call);
    call();
}

Guest::Dial Guest::dialling(const Endpoint& room, const Listen& listen) {
    return [=](QObject* parent) { return SocketLink::dial(room, listen, parent); };
}

void Guest::send(const Request& request) {
    if (m_state == State::Connected)
        m_link->send(encodeRequest(request));
}

void Guest::leave() {
    send(Leave());
    if (m_state != State::Out)
        end(Failure::Closed);
}

void Guest::call() {
    m_link = m_dial(this);
    connect(m_link, &Link::received, this, &Guest::hear);
    connect(m_link, &Link::lost, this, &Guest::lose);
    m_link->send(encodeRequest(m_hello));
}

void Guest::hear(const QByteArray& line) {
    std::optional<Notice> notice;
    try {
        notice = decodeNotice(line);
    } catch (const Problem&) {
        return distrust();
    }
    if (!notice)
        return;
    if (const auto* farewell = std::get_if<Farewell>(&*notice)) // Another code means another room.
        return end(farewell->cause == Failure::WrongCode && m_insists ? Failure::Closed : farewell->cause);
    const auto* status = std::get_if<Status>(&*notice);
    if (!status)
        return m_state == State::Connected ? emit heard(*notice) : distrust();
    if (m_hasJoined && status->isClass != m_status.isClass)
        return distrust();
    m_status = *status;
    m_hasJoined = m_insists = true;
    if (std::exchange(m_state, State::Connected) != State::Connected)
        emit connected();
    emit changed();
}

void Guest::lose(Link::Loss how) {
    m_link = nullptr;
    if (m_insists && how != Link::Loss::Abused) {
        m_retry.start();
        if (std::exchange(m_state, State::Reconnecting) != State::Reconnecting)
            emit changed();
        return;
    }
    constexpr int mostCalls = 5; // A room hangs up on some strangers when hundreds call at once.
    if (how == Link::Loss::Closed && ++m_calls < mostCalls)
        return m_retry.start();
    switch (how) {
    case Link::Loss::Refused:
    case Link::Loss::Closed: return end(Failure::NoRoom);
    case Link::Loss::Unreachable: return end(Failure::Unreachable);
    case Link::Loss::Silent: return end(Failure::NoAnswer);
    case Link::Loss::Abused: return end(Failure::Garbled);
    }
}

void Guest::end(Failure failure) {
    if (m_link)
        std::exchange(m_link, nullptr)->close();
    m_retry.stop();
    m_state = State::Out;
    m_failure = failure;
    emit changed();
}

} // namespace puntigato::net
