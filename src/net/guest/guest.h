#pragma once

#include "net/guest/dialler.h"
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
    using MakePipe = std::function<Link*(QObject*)>;

    Guest(Hello hello, const RoomAddress& room, const Listen& listen);
    /// For a room in this process.
    Guest(Hello hello, MakePipe makePipe);

    State state() const { return m_state; }
    /// Only once it is out.
    Failure failure() const { return m_failure; }
    /// The last that the host has told.
    const Status& status() const { return m_status; }
    const Hello& hello() const { return m_hello; }
    /// Empty for a room in this process.
    std::optional<RoomAddress> room() const {
        return m_dialler ? std::optional(m_dialler->room()) : std::nullopt;
    }
    /// In a class's room, the key that the host has proved to have. Every later link must prove the same one.
    const std::optional<crypto::PublicKey>& teacherKey() const { return m_teacherKey; }
    /// Whether it has ever been let in.
    bool hasJoined() const { return m_hasJoined; }

    /// For one that was in the room before a kill: the host may have been killed too.
    void insist() { m_insists = true; }
    /// Without a link it is lost, and is for the caller to send again on `connected`.
    void send(const Request& request);
    void leave();
    /// Leaves a host whose notices cannot be true, or are too many.
    void distrust(Failure failure = Failure::Garbled) { end(failure); }

signals:
    /// Its state or the status.
    void changed();
    /// Each time, after the first status.
    void connected();
    void heard(const puntigato::net::Notice& notice);

private:
    void start();
    void call();
    void greet();
    void hangUp();
    void hear(const QByteArray& line);
    /// Whether it knows the teacher's key, and the present link has yet to prove it. Nothing else is
    /// believed.
    bool awaitsTeacher() const { return m_teacherKey && m_provedKey != m_teacherKey; }
    void hangUpOnImpostor();
    void takeProof(const TeacherProof& proof);
    void takeStatus(const Status& status);
    void lose(Link::Loss how);
    void end(Failure failure);

    Hello m_hello;
    std::optional<Dialler> m_dialler;
    MakePipe m_makePipe;
    Link* m_link = nullptr;
    State m_state = State::Joining;
    Failure m_failure = Failure::Closed;
    Status m_status;
    std::optional<crypto::PublicKey> m_teacherKey;
    std::optional<crypto::PublicKey> m_provedKey; ///< On the present link.
    bool m_hasGreeted = false;                    ///< On the present link.
    bool m_hasJoined = false;
    bool m_insists = false;
    int m_calls = 0; ///< That were cut short before it was first let in.
    QTimer m_retry;
};

} // namespace puntigato::net
