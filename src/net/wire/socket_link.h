#pragma once

#include "net/wire/endpoint.h"
#include "net/wire/link.h"
#include "net/wire/token_bucket.h"

#include <QTcpSocket>
#include <QTimer>

#include <memory>

namespace puntigato::net {

/// The limits on what the other end of a link may send.
struct LinkLimits {
    qsizetype maxLineBytes;
    /// The rate limits. Each received line is charged to every bucket: one unit, and one more for each KiB.
    QList<std::shared_ptr<TokenBucket>> buckets;
};

/// No link accepts a longer line than this.
inline constexpr qsizetype maxLineBytesOfAnyLink = 6 << 20;

/// A link over TCP. Each end regularly sends an empty line as a heartbeat. The link is dropped if the other
/// end sends nothing, or reads nothing, for `maxMissedHeartbeats` heartbeats.
class SocketLink final : public Link {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds defaultHeartbeatInterval{2000};
    static constexpr int maxMissedHeartbeats = 5;

    /// Takes ownership of the socket.
    SocketLink(QTcpSocket* socket, LinkLimits limits, QObject* parent);
    static SocketLink* dial(const Endpoint& room, const ListenOption& listen, LinkLimits limits,
                            QObject* parent);

    /// Replaces the limits on what the other end may send.
    void setLimits(LinkLimits limits);
    void setHeartbeatInterval(std::chrono::milliseconds interval) { m_heartbeatTimer.start(interval); }
    void send(const QByteArray& line) override;
    void close() override;

private:
    void read();
    bool charge(qsizetype bytes) const;
    void checkAndSendHeartbeat();
    void reportLoss(LossReason reason);

    QTcpSocket* m_socket;
    LinkLimits m_limits{};
    QTimer m_heartbeatTimer;
    int m_silentHeartbeats = 0;
    int m_stalledHeartbeats = 0; ///< For how many heartbeats none of the queued data has been sent.
    bool m_isClosed = false;
};

} // namespace puntigato::net
