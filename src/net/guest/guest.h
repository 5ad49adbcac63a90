#pragma once

#include "net/guest/dialler.h"
#include "net/protocol/messages.h"
#include "net/wire/endpoint.h"
#include "net/wire/link.h"

#include <QTimer>

namespace puntigato::net {

/// This computer's connection to a room. Once it has been let in, it reconnects by itself whenever the link
/// is lost.
class Guest : public QObject {
    Q_OBJECT

public:
    enum class State { Joining, Connected, Reconnecting, Out };
    /// A function that makes a link to a host in this same process. Its argument is the link's parent.
    using MakePipe = std::function<Link*(QObject*)>;

    Guest(Hello hello, const RoomAddress& room, const ListenOption& listen);
    /// Joins a room that this process hosts.
    Guest(Hello hello, MakePipe makePipe);

    State state() const { return m_state; }
    /// Why the guest was refused or is no longer in the room. Valid only in the state `Out`.
    Failure failure() const { return m_failure; }
    /// The last status that the host has sent.
    const RoomStatus& status() const { return m_status; }
    const Hello& hello() const { return m_hello; }
    /// The room's network address and id. Empty if this process hosts the room.
    std::optional<RoomAddress> room() const {
        return m_dialler ? std::optional(m_dialler->room()) : std::nullopt;
    }
    /// In a class's room, the public key of the teacher. The host has proved that it holds the secret half,
    /// and must prove it again after each reconnection.
    const std::optional<crypto::PublicKey>& teacherKey() const { return m_teacherKey; }
    /// Whether the guest has ever been let in.
    bool hasJoined() const { return m_hasJoined; }

    /// Keeps trying to connect even if the first attempts fail. This is for a guest that was in the room
    /// before the program was killed, since the host may have been killed too.
    void keepRetrying() { m_keepsRetrying = true; }
    /// Sends the request to the host, or drops it if the guest is not connected. The caller must then send it
    /// again when `connected` is emitted.
    void send(const Request& request);
    void leave();
    /// Leaves the room because the host has sent invalid messages or too many, or is not the class's teacher.
    void leaveUntrustedHost(Failure failure = Failure::Garbled) { end(failure); }

signals:
    /// Emitted when the result of `state` or `status` has changed.
    void changed();
    /// Emitted each time that a link is established, once its first status has arrived.
    void connected();
    /// Emitted for each message from the host that `Guest` does not handle itself.
    void noticeReceived(const puntigato::net::Notice& notice);

private:
    void start();
    void connectToRoom();
    /// Sends the `Hello`, once for each link.
    void sendHello();
    void hangUp();
    void handleLine(const QByteArray& line);
    /// Whether the host still has to prove, on the present link, that it holds the teacher's key. Until it
    /// does, its other messages are not accepted.
    bool awaitsTeacherProof() const { return m_teacherKey && m_keyProvedByHost != m_teacherKey; }
    void hangUpOnImpostor();
    void handleTeacherProof(const TeacherProof& proof);
    void handleStatus(const RoomStatus& status);
    void handleLinkLoss(Link::LossReason reason);
    void end(Failure failure);

    Hello m_hello;
    std::optional<Dialler> m_dialler;
    MakePipe m_makePipe;
    Link* m_link = nullptr;
    State m_state = State::Joining;
    Failure m_failure = Failure::Closed;
    RoomStatus m_status;
    std::optional<crypto::PublicKey> m_teacherKey;
    /// The public key whose secret half the host has proved to hold, on the present link.
    std::optional<crypto::PublicKey> m_keyProvedByHost;
    bool m_hasSentHello = false; ///< Whether the `Hello` has been sent on the present link.
    bool m_hasJoined = false;
    bool m_keepsRetrying = false;
    int m_droppedAttemptCount =
        0; ///< How many connections the host closed before the guest was first let in.
    QTimer m_retryTimer;
};

} // namespace puntigato::net
