#pragma once

#include "net/wire/endpoint.h"

#include <QTimer>
#include <QUdpSocket>

namespace puntigato::net {

/// All that a room tells anyone who asks.
struct Sighting {
    QString title;
    Endpoint where;
    QString id; ///< The same at each of its addresses.

    bool operator==(const Sighting&) const = default;
};

/// Empty for anything else. A datagram's sender is the room's address.
std::optional<Sighting> decodeSighting(const QByteArray& datagram, const QHostAddress& sender);

/// Answers those who ask for rooms, directly. It never speaks first.
class Responder : public QObject {
public:
    /// If the port is not to be had, the room can still be reached by its address.
    Responder(const QString& title, quint16 roomPort, const Listen& listen);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    bool m_servesAll;
};

/// Asks for rooms once a second, for as long as it lasts: everywhere nearby, or only at the address of
/// `listen`.
class Finder : public QObject {
    Q_OBJECT

public:
    static constexpr int mostRooms = 50;
    /// A room that has not answered by then is taken not to be there.
    static constexpr int patience = 4;

    explicit Finder(const Listen& listen);

    /// In the order in which they were found.
    QList<Sighting> rooms() const;
    bool hasLookedEnough() const { return m_round > patience; }

signals:
    void changed();

private:
    struct Seen {
        Sighting room;
        int round;
    };

    void ask();
    void read();

    QUdpSocket m_socket;
    QTimer m_timer;
    std::optional<QHostAddress> m_only;
    QList<Seen> m_seen;
    int m_round = 0;
};

} // namespace puntigato::net
