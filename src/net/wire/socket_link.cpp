#include "net/wire/socket_link.h"

namespace puntigato::net {

SocketLink::SocketLink(QTcpSocket* socket, Allowance allowance, QObject* parent)
    : Link(parent), m_socket(socket) {
    socket->setParent(this);
    allow(std::move(allowance));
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
            case QAbstractSocket::ConnectionRefusedError: lose(Loss::Refused); break;
            case QAbstractSocket::RemoteHostClosedError: lose(Loss::Closed); break;
            case QAbstractSocket::SocketTimeoutError: lose(Loss::Silent); break;
            default: lose(Loss::Unreachable); break;
            }
        },
        Qt::QueuedConnection);
    connect(&m_beat, &QTimer::timeout, this, &SocketLink::beat);
    setBeat(usualBeat);
}

SocketLink* SocketLink::dial(const Endpoint& room, const Listen& listen, Allowance allowance,
                             QObject* parent) {
    auto* socket = new QTcpSocket;
    auto* link = new SocketLink(socket, std::move(allowance), parent);
    avoidProxies();
    if (const auto own = onlyAddress(listen); !own || socket->bind(*own))
        socket->connectToHost(room.address, room.port);
    return link;
}

void SocketLink::allow(Allowance allowance) {
    m_allowance = std::move(allowance);
    m_socket->setReadBufferSize(m_allowance.longestLine + 1);
}

void SocketLink::send(const QByteArray& line) {
    if (m_socket->bytesToWrite() > 2 * longestLineOfAll)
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
        const QByteArray line = m_socket->readLine();
        if (line.size() > m_allowance.longestLine + 1 || !charge(line.size())) {
            lose(Loss::Abused);
            return;
        }
        if (const QByteArray text = line.trimmed(); !text.isEmpty())
            emit received(text);
    }
    if (!m_isClosed && m_socket->bytesAvailable() > m_allowance.longestLine)
        lose(Loss::Abused);
}

bool SocketLink::charge(qsizetype bytes) const {
    return std::ranges::all_of(m_allowance.credits, [bytes](const std::shared_ptr<Credit>& credit) {
        return credit->charge(1 + static_cast<double>(bytes) / 1024);
    });
}

// This counts beats and not elapsed time, so a computer that wakes from sleep does not think that the other
// end has been silent.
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
