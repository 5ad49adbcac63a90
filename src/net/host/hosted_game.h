#pragma once

#include "net/host/room.h"
#include "play/referee/referee.h"
#include "storage/store/stored_file.h"

namespace puntigato::net {

/// The game at one table of a room. Its referee checks each request, and guests hear of a change only once it
/// is saved.
///
/// Each seat's player has an id, and the seat belongs to the member whose `Member::people` has that id. A
/// person's seat with no id is free.
class HostedGame : public QObject {
    Q_OBJECT

public:
    /// `writes` must outlive the game.
    HostedGame(const Match& match, StoredFile<Match> file, WriteQueueClient& writes, Random random,
               MachinePace pace);

    /// The game as it is on the disk. Null until it is first saved.
    const Match* confirmedMatch() const { return m_confirmed ? &*m_confirmed : nullptr; }
    /// The game as the referee has it, which may include moves that are not saved yet.
    const Match& currentMatch() const { return m_referee.match(); }
    /// How many times the saved game, `confirmedMatch`, has been updated.
    int revision() const { return m_revision; }
    /// The moves that the last revision added. Empty if that revision changed anything else.
    const QList<Play>& lastMoves() const { return m_lastMoves; }

    std::optional<Seat> freeSeat() const;
    /// The request for an undo or a rematch that this member's players should see, if any.
    std::optional<PendingConsent> pendingConsentFor(const Member& member) const;

    /// Gives the seat to that person. If another player has the name or the colour, the person gets a
    /// different one.
    void seat(Seat seat, const QString& person, const Name& name, const std::optional<Colour>& colour);
    /// Frees that person's seat.
    void vacate(const QString& person);
    void setPaused(bool paused);

    /// Plays the move if it is this member's turn. Returns true if the move was played, and also if it is a
    /// repeat of a move that the game already has.
    bool handleRequest(const Member& member, const Play& play);
    void handleRequest(const Member& member, const Resign& resign);
    void handleRequest(const Member& member, const Consent& consent);

signals:
    /// Emitted when `confirmedMatch` has changed, or the pending request for an undo or a rematch has.
    void changed();

private:
    /// A player's request for an undo or a rematch that has not been granted yet.
    struct ConsentRequest {
        ConsentAction action;
        Seat by;
        /// The seats that have yet to agree. It is empty once the request has been declined, and `by` is then
        /// the seat that declined.
        QList<Seat> seatsYetToAgree{};
    };

    void begin(const Match& match);
    void save();
    void confirm(const Match& match);
    /// Pauses the referee while the room is paused or a seat is free, and resumes it otherwise.
    void updateRefereePause();
    /// Whether `game` is the id of this game, the room is not paused, and no seat is free.
    bool acceptsRequestsFor(const QString& game) const;
    /// The ply to which an undo by that seat would go back. Empty if the seat has nothing to undo.
    std::optional<int> undoTarget(Seat seat) const;
    bool mayAsk(ConsentAction action, Seat seat) const;
    /// Carries out the undo or the rematch that the seat `asker` asked for.
    void grant(ConsentAction action, Seat asker);

    StoredFile<Match> m_file;
    WriteQueueClient& m_writes;
    Referee m_referee;
    std::optional<Referee::Pause> m_refereePause;
    bool m_isPaused = false;
    std::optional<Match> m_confirmed;
    int m_revision = 0;
    QList<Play> m_lastMoves;
    std::optional<ConsentRequest> m_consentRequest;
};

/// Whether the player's seat is waiting for a guest to take it.
bool isSeatFree(const Player& player);
QList<Seat> seatsOf(const Member& member, const Setup& setup);

} // namespace puntigato::net
