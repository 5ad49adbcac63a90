#pragma once

#include "net/wire/credit.h"
#include "net/wire/endpoint.h"
#include "net/wire/link.h"

#include <QTcpSocket>
#include <QTimer>

#include <memory>

namespace puntigato::net {

/// The limits on what the other end of a link may send.
struct Allowance {
    qsizetype longestLine;
    /// Each line costs every one of these credits one unit, and one more for each KiB.
    QList<std::shared_ptr<Credit>> credits;
};

/// No link accepts a longer line than this.
inline constexpr qsizetype longestLineOfAll = 6 << 20;

/// A link over TCP. Each end sends an empty line as a heartbeat. The link is dropped if the other end sends
/// nothing, or reads nothing, for `mostSilentBeats` beats.
class SocketLink final : public Link {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualBeat{2000};
    static constexpr int mostSilentBeats = 5;

    /// Takes ownership of the socket.
    SocketLink(QTcpSocket* socket, Allowance allowance, QObject* parent);
    static SocketLink* dial(const Endpoint& room, const Listen& listen, Allowance allowance, QObject* parent);

    /// Replaces the limits on the other end.
    void allow(Allowance allowance);
    void setBeat(std::chrono::milliseconds beat) { m_beat.start(beat); }
    void send(const QByteArray& line) override;
    void close() override;

private:
    void read();
    bool charge(qsizetype bytes) const;
    void beat();
    void lose(Loss how);

    QTcpSocket* m_socket;
    Allowance m_allowance{};
    QTimer m_beat;
    int m_silentBeats = 0;
    int m_stalledBeats = 0; ///< Beats for which the data to send has not moved.
    bool m_isClosed = false;
};

} // namespace puntigato::net
