#pragma once

#include "net/protocol/discovery.h"
#include "net/protocol/limits.h"
#include "net/protocol/messages.h"
#include "net/wire/link.h"

namespace puntigato::net {

/// What a guest needs to find a room again.
struct RoomAddress {
    Endpoint where; ///< Where the room was last reached.
    QString id{};   ///< The room's `PublicRoomInfo::id`. Empty until the room has let this guest in.
};

/// Makes a guest's links to one room. While the room does not answer, it searches the network for the room's
/// id, and so follows a host whose address has changed.
class Dialler : public QObject {
    Q_OBJECT
public:
    /// An address is not tried again once an impostor (a computer that is not the room) has answered there
    /// this many times.
    static constexpr int maxImpostorAnswersPerAddress = 3;
    /// The dialler gives up once something other than the room has answered this many times, at all addresses
    /// together.
    static constexpr int maxImpostorAnswers = 30;

    Dialler(RoomAddress room, ListenOption listen) : m_room(std::move(room)), m_listen(std::move(listen)) {}

    const RoomAddress& room() const { return m_room; }

    /// Connects to the next address where the room may be, and returns the encrypted link. Null if there is
    /// no address to try, or if `proofRate` allows no attempt just now.
    Link* dial(const Hello& hello, QObject* parent);

    // `noteAdmitted`, `noteLost` and `noteImpostor` tell the dialler what became of its last link. This one
    // means that the room let the guest in.
    void noteAdmitted(const QString& roomId);
    /// Notes that the link was lost, and starts searching the network for the room if no search is running.
    void noteLost();
    /// Notes that the computer which answered is not the room, since it lacks the code or the teacher's key.
    void noteImpostor();

    void stopSearching() { m_finder.reset(); }

    /// Whether to stop trying: impostors have answered `maxImpostorAnswers` times, or every known address
    /// has been ruled out and the search has found no other.
    bool hasGivenUp() const;

signals:
    /// Emitted when the room is found at a new address, while the last link is still trying the old address.
    void roomMoved();

private:
    /// The addresses where the room may be: those that the search has found, then the last known one.
    QList<Endpoint> addressesToDial() const;
    void checkIfRoomMoved();

    RoomAddress m_room;
    ListenOption m_listen;
    Endpoint m_lastDialled = m_room.where; ///< The address of the last link.
    /// Counts the attempts to connect, so that each one tries the next address.
    qsizetype m_attemptCount = 0;
    /// The addresses at which an impostor has answered, as text, with one entry for each answer.
    QStringList m_impostorAnswers;
    std::optional<RoomFinder> m_finder;
    TokenBucket m_proofRateLimit{proofRate};
    std::shared_ptr<TokenBucket> m_hostRateLimit = std::make_shared<TokenBucket>(hostRate);
};

} // namespace puntigato::net
