#pragma once

#include "net/host/room.h"
#include "play/referee/referee.h"
#include "storage/store/stored_file.h"

namespace puntigato::net {

/// The game at one table of a room. Its referee judges each request, and nobody hears of a change until it is
/// saved. A seat belongs to the member whose `people` include the id of the seat's player. A person's seat
/// whose player has no id is free.
class HostedGame : public QObject {
    Q_OBJECT

public:
    /// `writes` must outlive the game.
    HostedGame(const Match& match, StoredFile<Match> file, Writer& writes, Random random, Pace pace);

    /// The game as it is on the disk. Null until it is first saved.
    const Match* confirmed() const { return m_confirmed ? &*m_confirmed : nullptr; }
    /// The game as the referee has it, which may be ahead of `confirmed`.
    const Match& live() const { return m_referee.match(); }
    /// How many times `confirmed` has been updated.
    int revision() const { return m_revision; }
    /// The moves that the last revision added. Empty if that revision changed anything else.
    const QList<Play>& lastMoves() const { return m_lastMoves; }

    std::optional<Seat> freeSeat() const;
    std::optional<Offer> offerFor(const Member& member) const;

    /// Gives the seat to that person. If another player has the name or the colour, the person gets a
    /// different one.
    void seat(Seat seat, const QString& person, const Name& name, const std::optional<Colour>& colour);
    /// Frees that person's seat.
    void vacate(const QString& person);
    void setPaused(bool paused);

    /// Plays the move if it is the member's to make. Returns whether the game now has that move at that ply,
    /// so a repeated request also returns true.
    bool take(const Member& member, const Play& play);
    void take(const Member& member, const Resign& resign);
    void take(const Member& member, const Consent& consent);

signals:
    /// The confirmed game or the offer has changed.
    void changed();

private:
    /// A wish that has been asked for and not granted yet.
    struct Asking {
        Wish wish;
        Seat by;
        /// The seats that have yet to agree. If it is empty, `by` is the seat that declined.
        QList<Seat> missing{};
    };

    void begin(const Match& match);
    void save();
    void confirm(const Match& match);
    /// Pauses the referee while the room is paused or a seat is free, and resumes it otherwise.
    void waitIfNeeded();
    /// Whether `game` is the id of this game, and play is not held up.
    bool isOpenTo(const QString& game) const;
    std::optional<int> undoTarget(Seat seat) const;
    bool mayAsk(Wish wish, Seat seat) const;
    void grant(Wish wish, Seat asker);

    StoredFile<Match> m_file;
    Writer& m_writes;
    Referee m_referee;
    std::optional<Referee::Pause> m_waiting;
    bool m_isPaused = false;
    std::optional<Match> m_confirmed;
    int m_revision = 0;
    QList<Play> m_lastMoves;
    std::optional<Asking> m_asking;
};

/// Whether the player's seat is waiting for a guest to take it.
bool isFree(const Player& player);
QList<Seat> seatsOf(const Member& member, const Setup& setup);

} // namespace puntigato::net
