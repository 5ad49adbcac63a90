#pragma once

#include "net/host/room.h"
#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"
#include "net/wire/secure_link.h"
#include "net/wire/socket_link.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace puntigato::net {

/// Owns a room's listening sockets. It handles each caller (a computer that has connected) until the caller
/// has proved that it knows the room's code and has sent its `Hello`.
class Acceptor : public QObject {
    Q_OBJECT
public:
    static constexpr int maxPendingCallers = 256;
    /// How long a caller may take to send its proof of the code, and then again to send its `Hello`.
    static constexpr std::chrono::seconds handshakeStepTimeout{5};
    /// After this many wrong codes, an IP address may try only one code a second. All addresses together may
    /// try ten a second.
    static constexpr int wrongCodesBeforeDelay = 3;

    /// Starts listening. It uses the port that the room had before, unless `listen` names one or that port is
    /// taken. The room must outlive the acceptor. Throws a Problem if it cannot listen.
    Acceptor(const Room& room, const ListenOption& listen);

    quint16 port() const { return m_server.serverPort(); }
    /// The addresses that guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const;

signals:
    /// Emitted when a caller has proved the code and sent its `Hello`. The receiver takes ownership of the
    /// link.
    void admitted(puntigato::net::Link* link, const puntigato::net::Hello& hello,
                  const QHostAddress& address);
    /// Emitted when a caller has proved that it knows the code, before it sends its `Hello`.
    void opened(puntigato::net::Link* link);
    void endpointsChanged();

private:
    struct PendingCaller {
        /// The step that the caller is at. It sends its proof of the code, waits for the host to check that
        /// proof, and then sends its `Hello`.
        enum class Stage { AwaitsProof, AwaitsCodeCheck, AwaitsHello };

        HostLink* link;
        SocketLink* socket; ///< The plain link that `link` runs over.
        QHostAddress address;
        /// When the caller is dropped. It does not apply while the stage is `AwaitsCodeCheck`.
        QDeadlineTimer deadline;
        Stage stage = Stage::AwaitsProof;
    };
    /// The wrong codes that have come from one address.
    struct WrongCodes {
        int count = 0;
        QDeadlineTimer next{}; ///< When the address may try again.
    };

    void open(quint16 lastPort);
    void refreshNetworks();
    bool acceptsAddress(const QHostAddress& address) const;
    void beginHandshake(QTcpSocket* socket);
    void dropCallerIfFull();
    PendingCaller& callerWithLink(const HostLink* link);
    void handleProof(const HostLink* link);
    /// Whether the limits on wrong codes allow a code from that address to be checked now.
    bool mayCheckCodeFrom(const QHostAddress& address) const;
    void admitIfCodeIsRight(PendingCaller& caller);
    void handleHello(HostLink* link, const QByteArray& line);
    /// Checks the waiting proofs that the limit on guesses now allows, and drops the callers whose deadline
    /// has passed.
    void checkPendingCallers();
    void noteWrongCode(const QHostAddress& address);
    std::shared_ptr<TokenBucket> rateLimitOf(const QString& peer, TokenBucket::Rate rate);
    void forget(const HostLink* link);

    const Room& m_room;
    ListenOption m_listen;
    LocalNetworks m_networks;
    QTcpServer m_server;
    std::optional<DiscoveryResponder> m_responder;
    QList<PendingCaller> m_pendingCallers; ///< In the order in which they connected.
    QHash<QHostAddress, WrongCodes> m_wrongCodes;
    /// The rate limit of each IP address and of each member's key.
    QHash<QString, std::shared_ptr<TokenBucket>> m_rateLimits;
    /// The earliest time at which the next code is checked, whichever address it comes from.
    QDeadlineTimer m_nextCodeCheckTime;
    QTimer m_pendingCallersTimer;
    QTimer m_networkRefreshTimer;
};

/// Sends a `Farewell` with the cause, and closes the link.
void sendFarewell(Link& link, Failure cause);

} // namespace puntigato::net
