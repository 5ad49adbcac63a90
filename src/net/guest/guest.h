#pragma once

#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "net/wire/link.h"

#include <QTimer>

namespace puntigato::net {

/// This computer in a room. Once it has been let in, it calls again by itself whenever the link is lost.
class Guest : public QObject {
    Q_OBJECT

public:
    enum class State { Joining, Connected, Reconnecting, Out };
    /// Makes a link with that parent.
    using Dial = std::function<Link*(QObject*)>;

    Guest(Hello hello, Dial dial);
    static Dial dialling(const Endpoint& room, const Listen& listen);

    State state() const { return m_state; }
    /// Only once it is out.
    Failure failure() const { return m_failure; }
    /// The last that the host has told.
    const Status& status() const { return m_status; }
    const Hello& hello() const { return m_hello; }
    /// Whether it has ever been let in.
    bool hasJoined() const { return m_hasJoined; }

    /// For one that was in the room before a kill: the host may have been killed too.
    void insist() { m_insists = true; }
    /// Without a link it is lost, and is for the caller to send again on `connected`.
    void send(const Request& request);
    void leave();
    /// For a notice that cannot be true.
    void distrust() { end(Failure::Garbled); }

signals:
    /// Its state or the status.
    void changed();
    /// Each time, after the first status.
    void connected();
    void heard(const puntigato::net::Notice& notice);

private:
    void call();
    void hear(const QByteArray& line);
    void lose(Link::Loss how);
    void end(Failure failure);

    Hello m_hello;
    Dial m_dial;
    Link* m_link = nullptr;
    State m_state = State::Joining;
    Failure m_failure = Failure::Closed;
    Status m_status;
    bool m_hasJoined = false;
    bool m_insists = false;
    int m_calls = 0; ///< That were cut short before it was first let in.
    QTimer m_retry;
};

} // namespace puntigato::net
