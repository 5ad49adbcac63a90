#pragma once

#include "net/host/room.h"
#include "play/referee/referee.h"
#include "storage/store/stored_file.h"

namespace puntigato::net {

/// The game at one table of a room. Its referee judges each request, and nobody hears of a change until it is
/// saved. A seat is the member's whose people have its player's id, and is free if a person's has none.
class HostedGame : public QObject {
    Q_OBJECT

public:
    /// The writer must outlive it.
    HostedGame(const Match& match, StoredFile<Match> file, Writer& writes, Random random, Pace pace);

    /// As it is on the disk; null until it first is.
    const Match* confirmed() const { return m_confirmed ? &*m_confirmed : nullptr; }
    /// It may be ahead.
    const Match& live() const { return m_referee.match(); }
    /// Counts the confirmations.
    int revision() const { return m_revision; }
    /// What the last one added; empty if it did anything else.
    const QList<Play>& lastMoves() const { return m_lastMoves; }

    std::optional<Seat> freeSeat() const;
    std::optional<Offer> offerFor(const Member& member) const;

    /// Under another name or colour, if someone has that one.
    void seat(Seat seat, const QString& person, const Name& name, const std::optional<Colour>& colour);
    void vacate(const QString& person);
    void setPaused(bool paused);

    /// Returns whether that move stands at that ply now, perhaps since before.
    bool take(const Member& member, const Play& play);
    void take(const Member& member, const Resign& resign);
    void take(const Member& member, const Consent& consent);

signals:
    /// What it has confirmed, or its offer.
    void changed();

private:
    struct Asking {
        Wish wish;
        Seat by;
        QList<Seat> missing{}; ///< With none, `by` has declined.
    };

    void begin(const Match& match);
    void save();
    void confirm(const Match& match);
    void waitIfNeeded();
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

/// Whether its seat waits for a guest.
bool isFree(const Player& player);
QList<Seat> seatsOf(const Member& member, const Setup& setup);

} // namespace puntigato::net
