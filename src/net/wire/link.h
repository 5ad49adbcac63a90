#pragma once

#include <QObject>

namespace puntigato::net {

/// One end of a conversation in lines. Its signals never come from inside a call to it.
class Link : public QObject {
    Q_OBJECT

public:
    enum class Loss {
        Refused,     ///< The computer is there, and nothing listens.
        Unreachable, ///< No way leads to it.
        Silent,
        Closed,
        Abused,       ///< The other end went past a limit.
        Garbled,      ///< What arrived is not what a room sends, or was changed on the way.
        WrongCode,    ///< The two ends do not have the same code.
        OtherVersion, ///< Of the protocol.
        NotNearby,    ///< The room serves only its own network.
    };

    using QObject::QObject;

    /// The line has no line end.
    virtual void send(const QByteArray& line) = 0;
    /// Sends what is waiting if it can, emits nothing more, and deletes this object later.
    virtual void close() = 0;
    /// Bytes that both ends of this link know and those of no other do, so a signature of them cannot be
    /// passed on. Empty for a link that is not encrypted.
    virtual QByteArray fingerprint() const { return {}; }

signals:
    void received(const QByteArray& line);
    /// It then closes itself.
    void lost(puntigato::net::Link::Loss how);
};

/// The two ends of a link that stays in this process.
std::pair<Link*, Link*> makePipe(QObject* firstParent, QObject* secondParent);

} // namespace puntigato::net
