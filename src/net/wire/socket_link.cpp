#include "net/wire/socket_link.h"

namespace puntigato::net {

SocketLink::SocketLink(QTcpSocket* socket, LinkLimits limits, QObject* parent)
    : Link(parent), m_socket(socket) {
    socket->setParent(this);
    setLimits(std::move(limits));
    // Turn off Nagle's algorithm, so that a small packet such as a move is sent at once.
    const auto disableNagle = [socket] { socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); };
    disableNagle();
    connect(socket, &QTcpSocket::connected, this, disableNagle);
    connect(socket, &QTcpSocket::readyRead, this, &SocketLink::read, Qt::QueuedConnection);
    connect(socket, &QTcpSocket::bytesWritten, this, [this] { m_stalledHeartbeats = 0; });
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) {
            read();
            switch (error) {
            case QAbstractSocket::ConnectionRefusedError: reportLoss(LossReason::Refused); break;
            case QAbstractSocket::RemoteHostClosedError: reportLoss(LossReason::Closed); break;
            case QAbstractSocket::SocketTimeoutError: reportLoss(LossReason::Silent); break;
            default: reportLoss(LossReason::Unreachable); break;
            }
        },
        Qt::QueuedConnection);
    connect(&m_heartbeatTimer, &QTimer::timeout, this, &SocketLink::checkAndSendHeartbeat);
    setHeartbeatInterval(defaultHeartbeatInterval);
}

SocketLink* SocketLink::dial(const Endpoint& room, const ListenOption& listen, LinkLimits limits,
                             QObject* parent) {
    auto* socket = new QTcpSocket;
    auto* link = new SocketLink(socket, std::move(limits), parent);
    avoidProxies();
    if (const auto own = requiredBindAddress(listen); !own || socket->bind(*own))
        socket->connectToHost(room.address, room.port);
    return link;
}

void SocketLink::setLimits(LinkLimits limits) {
    m_limits = std::move(limits);
    m_socket->setReadBufferSize(m_limits.maxLineBytes + 1);
}

void SocketLink::send(const QByteArray& line) {
    if (m_socket->bytesToWrite() > 2 * maxLineBytesOfAnyLink)
        QMetaObject::invokeMethod(
            this, [this] { reportLoss(LossReason::ExceededLimit); }, Qt::QueuedConnection);
    else if (m_socket->isWritable() && !m_isClosed)
        m_socket->write(line + '\n');
}

void SocketLink::close() {
    if (std::exchange(m_isClosed, true))
        return;
    m_heartbeatTimer.stop();
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->flush();
    m_socket->abort();
    deleteLater();
}

void SocketLink::read() {
    m_silentHeartbeats = 0;
    while (!m_isClosed && m_socket->canReadLine()) {
        const QByteArray line = m_socket->readLine();
        if (line.size() > m_limits.maxLineBytes + 1 || !charge(line.size())) {
            reportLoss(LossReason::ExceededLimit);
            return;
        }
        if (const QByteArray text = line.trimmed(); !text.isEmpty())
            emit received(text);
    }
    if (!m_isClosed && m_socket->bytesAvailable() > m_limits.maxLineBytes)
        reportLoss(LossReason::ExceededLimit);
}

bool SocketLink::charge(qsizetype bytes) const {
    return std::ranges::all_of(m_limits.buckets, [bytes](const std::shared_ptr<TokenBucket>& bucket) {
        return bucket->charge(1 + static_cast<double>(bytes) / 1024);
    });
}

// Silence is measured in timer ticks and not in elapsed time, so a computer that wakes from sleep does not
// think that the other end has been silent.
void SocketLink::checkAndSendHeartbeat() {
    constexpr int maxHeartbeatsToConnect = 3;
    const bool isConnected = m_socket->state() == QAbstractSocket::ConnectedState;
    m_stalledHeartbeats = m_socket->bytesToWrite() > 0 ? m_stalledHeartbeats + 1 : 0;
    if (std::max(++m_silentHeartbeats, m_stalledHeartbeats) >=
        (isConnected ? maxMissedHeartbeats : maxHeartbeatsToConnect))
        reportLoss(LossReason::Silent);
    else if (isConnected)
        send({});
}

void SocketLink::reportLoss(LossReason reason) {
    if (m_isClosed)
        return;
    close();
    emit lost(reason);
}

} // namespace puntigato::net
