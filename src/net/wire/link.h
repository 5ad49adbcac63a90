#pragma once

#include <QObject>

namespace puntigato::net {

/// One end of a connection that carries lines of text. It never emits a signal from inside a call to one of
/// its functions.
class Link : public QObject {
    Q_OBJECT

public:
    /// Why a link was lost.
    enum class Loss {
        Refused,      ///< The computer is there, but nothing listens at that port.
        Unreachable,  ///< There is no route to the computer.
        Silent,       ///< The other end has stopped answering or reading.
        Closed,       ///< The other end hung up.
        Abused,       ///< The other end went past a limit.
        Garbled,      ///< What arrived is not what a room sends, or was changed on the way.
        WrongCode,    ///< The two ends do not have the same code.
        OtherVersion, ///< The two ends speak different versions of the protocol.
        NotNearby,    ///< The room serves only its own network.
    };

    using QObject::QObject;

    /// `line` must not include a line ending.
    virtual void send(const QByteArray& line) = 0;
    /// Sends what is waiting if it can, emits nothing more, and deletes this object later.
    virtual void close() = 0;
    /// Bytes that only the two ends of this link know. A signature of them is therefore useless on any other
    /// link. Empty for a link that is not encrypted.
    virtual QByteArray fingerprint() const { return {}; }

signals:
    void received(const QByteArray& line);
    /// The link has ended. It closes and deletes itself.
    void lost(puntigato::net::Link::Loss how);
};

/// The two ends of a link that stays in this process.
std::pair<Link*, Link*> makePipe(QObject* firstParent, QObject* secondParent);

} // namespace puntigato::net
