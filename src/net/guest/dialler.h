#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/limits.h"
#include "net/protocol/messages.h"
#include "net/wire/link.h"

namespace puntigato::net {

/// How a guest knows a room.
struct RoomAddress {
    Endpoint where; ///< Where it was last reached.
    QString id{};   ///< Of its sign. Empty until the room has let this guest in.
};

/// Makes a guest's links to one room. While the room does not answer it looks for its sign nearby, and so
/// follows a host whose address has changed.
class Dialler : public QObject {
    Q_OBJECT
public:
    /// An address that has shown so often that it is not the room is not called again, and with so many such
    /// failures in all the room is given up.
    static constexpr int mostFailuresOfAddress = 3;
    static constexpr int mostFailures = 30;

    Dialler(RoomAddress room, Listen listen) : m_room(std::move(room)), m_listen(std::move(listen)) {}

    const RoomAddress& room() const { return m_room; }

    /// An encrypted link to the next place where the room may be. Null if there is none just now.
    Link* dial(const Hello& hello, QObject* parent);

    // What became of the last link.
    void noteAdmitted(const QString& roomId);
    /// The search begins, if it had not.
    void noteLost();
    /// What answered is not the room: it lacks the code, or the teacher's key.
    void noteImpostor();

    void stopLooking() { m_finder.reset(); }

    /// Whether something else has taken the room's place, and the room is nowhere to be seen.
    bool hasGivenUp() const;

signals:
    /// The room has been seen at a new address, while the last link still waits for the old one.
    void roomMoved();

private:
    QList<Endpoint> placesToCall() const;
    void followSightings();

    RoomAddress m_room;
    Listen m_listen;
    Endpoint m_called = m_room.where;
    qsizetype m_calls = 0;
    QStringList m_failures; ///< The text of an endpoint, once for each time that it failed.
    std::optional<Finder> m_finder;
    Credit m_proofs{rateOfProofs};
    std::shared_ptr<Credit> m_creditOfHost = std::make_shared<Credit>(rateOfHost);
};

} // namespace puntigato::net
