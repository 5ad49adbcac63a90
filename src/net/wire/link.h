#pragma once

#include <QObject>

namespace puntigato::net {

/// One end of a connection that carries lines of text. It never emits a signal from inside a call to one of
/// its functions.
class Link : public QObject {
    Q_OBJECT

public:
    /// Why a link was lost.
    enum class LossReason {
        Refused,     ///< The computer is there, but nothing listens at that port.
        Unreachable, ///< There is no route to the computer.
        Silent,      ///< The other end has stopped answering or reading.
        Closed,      ///< The other end hung up.
        /// The other end sent too long a line, sent lines too fast, or left too much data unread.
        ExceededLimit,
        Garbled,      ///< The data is not a room's protocol, or was altered on the way.
        WrongCode,    ///< The two ends do not have the same room code or class pass.
        OtherVersion, ///< The two ends speak different versions of the protocol.
        NotNearby,    ///< The room accepts only computers on its local network, and this one is not.
    };

    using QObject::QObject;

    /// Sends one line, which must not include a line ending.
    virtual void send(const QByteArray& line) = 0;
    /// Tries to send any queued lines, and closes the link. The object emits no more signals, and deletes
    /// itself later.
    virtual void close() = 0;
    /// Bytes that identify this link, and that only its two ends know. A signature of them cannot be reused
    /// on another link. Empty for a link that is not encrypted.
    virtual QByteArray fingerprint() const { return {}; }

signals:
    void received(const QByteArray& line);
    /// Emitted when the link has ended. The link then closes and deletes itself.
    void lost(puntigato::net::Link::LossReason reason);
};

/// Makes the two ends of a link within this process, which uses no socket.
std::pair<Link*, Link*> makePipe(QObject* firstParent, QObject* secondParent);

} // namespace puntigato::net
