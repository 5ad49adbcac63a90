#pragma once

#include "net/host/room.h"
#include "net/protocol/discovery.h"
#include "net/wire/socket_link.h"

#include <QDeadlineTimer>
#include <QTcpServer>

namespace puntigato::net {

/// A room's sockets, and its callers until they have given the code.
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
    /// What guests can type, the likeliest first.
    QList<Endpoint> endpoints() const;

signals:
    /// Whoever hears this takes the link.
    void admitted(puntigato::net::Link* link, const puntigato::net::Hello& hello);

private:
    struct Stranger {
        SocketLink* link;
        QHostAddress address;
        QDeadlineTimer deadline;
        std::optional<Hello> hello{};
    };
    struct Guesser {
        int misses = 0;
        QDeadlineTimer next{};
    };

    void open(quint16 lastPort);
    void greet(QTcpSocket* socket);
    void hear(SocketLink* link, const QByteArray& line);
    void judge();
    void noteMiss(const QHostAddress& address);
    void forget(const SocketLink* link);

    const Room& m_room;
    Listen m_listen;
    QTcpServer m_server;
    std::optional<Responder> m_responder;
    QList<Stranger> m_strangers; ///< The oldest first.
    QHash<QHostAddress, Guesser> m_guessers;
    QDeadlineTimer m_nextGuess;
    QTimer m_timer;
};

/// Says why, and hangs up.
void sendOff(Link& link, Failure cause);

} // namespace puntigato::net
