#pragma once

#include "net/wire/endpoint.h"
#include "net/wire/link.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>

namespace puntigato::net {

/// What the other end may send. A line costs one unit, and one more for each KiB.
struct Allowance {
    qsizetype longestLine;
    int burst;
    int perSecond;
};

inline constexpr Allowance forStrangers{1024, 10, 2};
inline constexpr Allowance forGuests{256 << 10, 600, 100};
inline constexpr Allowance forHosts{4 << 20, 10'000, 2000};

/// A link over TCP. Each end sends an empty line at every beat, and drops one that is silent, or has stopped
/// reading, for `mostSilentBeats`.
class SocketLink final : public Link {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds usualBeat{2000};
    static constexpr int mostSilentBeats = 5;

    /// It takes the socket.
    SocketLink(QTcpSocket* socket, Allowance allowance, QObject* parent);
    static SocketLink* dial(const Endpoint& room, const Listen& listen, QObject* parent);

    void allow(Allowance allowance);
    void setBeat(std::chrono::milliseconds beat) { m_beat.start(beat); }
    void send(const QByteArray& line) override;
    void close() override;

private:
    void read();
    bool charge(qsizetype bytes);
    void beat();
    void lose(Loss how);

    QTcpSocket* m_socket;
    Allowance m_allowance{};
    double m_credit = 0;
    QElapsedTimer m_sinceCharged;
    QTimer m_beat;
    int m_silentBeats = 0;
    int m_stalledBeats = 0;
    bool m_isClosed = false;
};

} // namespace puntigato::net
