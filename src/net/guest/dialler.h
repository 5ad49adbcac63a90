#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/limits.h"
#include "net/protocol/messages.h"
#include "net/wire/link.h"

namespace puntigato::net {

/// What a guest needs to find a room again.
struct RoomAddress {
    Endpoint where; ///< Where the room was last reached.
    QString id{};   ///< The room's `RoomSign::id`. Empty until the room has let this guest in.
};

/// Makes a guest's links to one room. While the room does not answer, it searches the network for the room's
/// id, and so follows a host whose address has changed.
class Dialler : public QObject {
    Q_OBJECT
public:
    /// An address is not called again once it has turned out this many times not to be the room.
    static constexpr int mostFailuresOfAddress = 3;
    /// After this many such failures at all addresses together, the dialler gives up.
    static constexpr int mostFailures = 30;

    Dialler(RoomAddress room, Listen listen) : m_room(std::move(room)), m_listen(std::move(listen)) {}

    const RoomAddress& room() const { return m_room; }

    /// Returns an encrypted link to the next address where the room may be. Null if there is no address to
    /// call, or if the limit on proofs allows no call just now.
    Link* dial(const Hello& hello, QObject* parent);

    // The guest calls the next three functions to report what became of the last link.
    void noteAdmitted(const QString& roomId);
    /// Starts searching the network for the room, if the search is not running yet.
    void noteLost();
    /// Whatever answered is not the room: it lacks the code, or the teacher's key.
    void noteImpostor();

    void stopLooking() { m_finder.reset(); }

    /// Whether the known addresses answer as something else, and the room cannot be found anywhere.
    bool hasGivenUp() const;

signals:
    /// The room has been seen at a new address, while the last link is still calling the old one.
    void roomMoved();

private:
    QList<Endpoint> placesToCall() const;
    void followSightings();

    RoomAddress m_room;
    Listen m_listen;
    Endpoint m_called = m_room.where; ///< The address of the last link.
    qsizetype m_calls = 0;
    QStringList m_failures; ///< The text of an endpoint, once for each time that it failed.
    std::optional<Finder> m_finder;
    Credit m_proofs{rateOfProofs};
    std::shared_ptr<Credit> m_creditOfHost = std::make_shared<Credit>(rateOfHost);
};

} // namespace puntigato::net
