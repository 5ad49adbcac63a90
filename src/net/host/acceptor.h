#pragma once

#include "net/host/room.h"
#include "net/protocol/discovery.h"
#include "net/protocol/messages.h"
#include "net/wire/secure_link.h"
#include "net/wire/socket_link.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace puntigato::net {

/// A room's sockets, and its callers until they have proved the code and said who they are.
class Acceptor : public QObject {
    Q_OBJECT
public:
    static constexpr int mostStrangers = 256;
    static constexpr std::chrono::seconds timeToGreet{5};
    /// After so many wrong codes, an address has one try a second. All together have ten.
    static constexpr int freeGuesses = 3;

    /// At the room's last port if it can, unless `listen` names another. The room must outlive it. Throws a
    /// Problem.
    Acceptor(const Room& room, const Listen& listen);

    quint16 port() const { return m_server.serverPort(); }
    /// What guests can type, the likeliest first. Empty while this computer is on no network.
    QList<Endpoint> endpoints() const;

signals:
    /// Whoever hears this takes the link.
    void admitted(puntigato::net::Link* link, const puntigato::net::Hello& hello,
                  const QHostAddress& address);
    /// The caller has the code, and has yet to say who it is.
    void opened(puntigato::net::Link* link);
    void endpointsChanged();

private:
    struct Stranger {
        enum class Stage { Calling, AwaitsVerdict, Greeting };

        HostLink* link;
        SocketLink* socket; ///< Inside the link.
        QHostAddress address;
        QDeadlineTimer deadline; ///< It does not run while the stranger awaits the verdict.
        Stage stage = Stage::Calling;
    };
    struct Guesser {
        int misses = 0;
        QDeadlineTimer next{};
    };

    void open(quint16 lastPort);
    void followNetworks();
    bool serves(const QHostAddress& address) const;
    void greet(QTcpSocket* socket);
    void makeRoomAtTheDoor();
    Stranger& strangerAt(const HostLink* link);
    void hearProof(const HostLink* link);
    bool mayGuess(const QHostAddress& address) const;
    void judge(Stranger& stranger);
    void hearGreeting(HostLink* link, const QByteArray& line);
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
    QDeadlineTimer m_nextGuess;
    QTimer m_waitTimer;
    QTimer m_networksTimer;
};

/// Says why, and hangs up.
void sendOff(Link& link, Failure cause);

} // namespace puntigato::net
