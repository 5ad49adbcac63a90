#pragma once

#include "net/host/room.h"
#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"
#include "net/wire/secure_link.h"
#include "net/wire/socket_link.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace puntigato::net {

/// Owns a room's listening sockets, and handles each caller until it has proved the code and said who it is.
/// Until then a caller is called a stranger.
class Acceptor : public QObject {
    Q_OBJECT
public:
    static constexpr int mostStrangers = 256;
    /// The time that a stranger has to send its proof, and then again to send its `Hello`.
    static constexpr std::chrono::seconds timeToGreet{5};
    /// After this many wrong codes, an address gets one try a second. All addresses together get ten a
    /// second.
    static constexpr int freeGuesses = 3;

    /// Listens at the room's last port if it can, unless `listen` names another. The room must outlive the
    /// acceptor. Throws a Problem.
    Acceptor(const Room& room, const Listen& listen);

    quint16 port() const { return m_server.serverPort(); }
    /// The addresses that guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const;

signals:
    /// A caller has proved the code and sent its `Hello`. The receiver takes ownership of the link.
    void admitted(puntigato::net::Link* link, const puntigato::net::Hello& hello,
                  const QHostAddress& address);
    /// A caller has proved the code, and has yet to say who it is.
    void opened(puntigato::net::Link* link);
    void endpointsChanged();

private:
    struct Stranger {
        /// The stranger has yet to send its proof; has sent it and waits for the host to check it; or has
        /// passed and has yet to send its `Hello`.
        enum class Stage { Calling, AwaitsVerdict, Greeting };

        HostLink* link;
        SocketLink* socket; ///< The plain link that `link` runs over.
        QHostAddress address;
        QDeadlineTimer deadline; ///< Ignored while the stage is `AwaitsVerdict`.
        Stage stage = Stage::Calling;
    };
    /// The wrong codes that have come from one address.
    struct Guesser {
        int misses = 0;
        QDeadlineTimer next{}; ///< When the address may try again.
    };

    void open(quint16 lastPort);
    void followNetworks();
    /// Whether callers from that address are accepted.
    bool serves(const QHostAddress& address) const;
    void greet(QTcpSocket* socket);
    void dropStrangerIfFull();
    Stranger& strangerAt(const HostLink* link);
    void hearProof(const HostLink* link);
    bool mayGuess(const QHostAddress& address) const;
    void judge(Stranger& stranger);
    void hearGreeting(HostLink* link, const QByteArray& line);
    /// Checks the proofs whose turn has come, and drops the strangers whose time is up.
    void serveWaiting();
    void noteMiss(const QHostAddress& address);
    std::shared_ptr<Credit> creditOf(const QString& peer, Credit::Rate rate);
    void forget(const HostLink* link);

    const Room& m_room;
    Listen m_listen;
    Networks m_networks;
    QTcpServer m_server;
    std::optional<Responder> m_responder;
    QList<Stranger> m_strangers; ///< The oldest first.
    QHash<QHostAddress, Guesser> m_guessers;
    QHash<QString, std::shared_ptr<Credit>> m_credits; ///< By addresses and by members' keys.
    QDeadlineTimer m_nextGuess;                        ///< When any address may try a code again.
    QTimer m_waitTimer;
    QTimer m_networksTimer;
};

/// Sends a `Farewell` with the cause, and closes the link.
void sendFarewell(Link& link, Failure cause);

} // namespace puntigato::net
