#include "net/wire/socket_link.h"

namespace puntigato::net {

SocketLink::SocketLink(QTcpSocket* socket, Allowance allowance, QObject* parent)
    : Link(parent), m_socket(socket) {
    socket->setParent(this);
    allow(allowance);
    // A move is a small packet that must not wait for more.
    const auto hurry = [socket] { socket->setSocketOption(QAbstractSocket::LowDelayOption, 1); };
    hurry();
    connect(socket, &QTcpSocket::connected, this, hurry);
    connect(socket, &QTcpSocket::readyRead, this, &SocketLink::read, Qt::QueuedConnection);
    connect(socket, &QTcpSocket::bytesWritten, this, [this] { m_stalledBeats = 0; });
    connect(
        socket, &QTcpSocket::errorOccurred, this,
        [this](QAbstractSocket::SocketError error) {
            read();
            switch (error) {
            case QAbstractSocket::ConnectionRefusedError: return lose(Loss::Refused);
            case QAbstractSocket::RemoteHostClosedError: return lose(Loss::Closed);
            case QAbstractSocket::SocketTimeoutError: return lose(Loss::Silent);
            default: return lose(Loss::Unreachable);
            }
        },
        Qt::QueuedConnection);
    connect(&m_beat, &QTimer::timeout, this, &SocketLink::beat);
    setBeat(usualBeat);
}

SocketLink* SocketLink::dial(const Endpoint& room, const Listen& listen, QObject* parent) {
    auto* socket = new QTcpSocket;
    auto* link = new SocketLink(socket, forHosts, parent);
    avoidProxies();
    if (const auto own = onlyAddress(listen); !own || socket->bind(*own))
        socket->connectToHost(room.address, room.port);
    return link;
}

void SocketLink::allow(Allowance allowance) {
    m_allowance = allowance;
    m_credit = allowance.burst;
    m_sinceCharged.start();
    m_socket->setReadBufferSize(allowance.longestLine + 1);
}

void SocketLink::send(const QByteArray& line) {
    if (m_socket->bytesToWrite() > 2 * forHosts.longestLine)
        QMetaObject::invokeMethod(this, [this] { lose(Loss::Abused); }, Qt::QueuedConnection);
    else if (m_socket->isWritable() && !m_isClosed)
        m_socket->write(line + '\n');
}

void SocketLink::close() {
    if (std::exchange(m_isClosed, true))
        return;
    m_beat.stop();
    if (m_socket->state() == QAbstractSocket::ConnectedState)
        m_socket->flush();
    m_socket->abort();
    deleteLater();
}

void SocketLink::read() {
    m_silentBeats = 0;
    while (!m_isClosed && m_socket->canReadLine()) {
        const QByteArray line = m_socket->readLine().trimmed();
        if (!charge(line.size()))
            return lose(Loss::Abused);
        if (!line.isEmpty())
            emit received(line);
    }
    if (!m_isClosed && m_socket->bytesAvailable() > m_allowance.longestLine)
        lose(Loss::Abused);
}

bool SocketLink::charge(qsizetype bytes) {
    const double earned = static_cast<double>(m_sinceCharged.restart()) * m_allowance.perSecond / 1000;
    m_credit = std::min<double>(m_credit + earned, m_allowance.burst) - 1 - static_cast<double>(bytes) / 1024;
    return m_credit >= 0;
}

// Beats are counted, and not time, so a computer that wakes from sleep does not blame the others.
void SocketLink::beat() {
    constexpr int mostBeatsToConnect = 3;
    const bool isConnected = m_socket->state() == QAbstractSocket::ConnectedState;
    m_stalledBeats = m_socket->bytesToWrite() > 0 ? m_stalledBeats + 1 : 0;
    if (std::max(++m_silentBeats, m_stalledBeats) >= (isConnected ? mostSilentBeats : mostBeatsToConnect))
        lose(Loss::Silent);
    else if (isConnected)
        send({});
}

void SocketLink::lose(Loss how) {
    if (m_isClosed)
        return;
    close();
    emit lost(how);
}

} // namespace puntigato::net
