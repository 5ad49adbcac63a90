#pragma once

#include "net/guest/guest.h"
#include "storage/games/autosaver.h"

namespace puntigato::net {

/// Makes this computer's referee follow the host's game, and has the autosaver keep the guest's copy of it.
/// What people do here is sent to the host, and changes the board only once the host confirms it.
class Mirror : public QObject, public RemoteReferee {
    Q_OBJECT

public:
    /// A function that returns the id of the person on this computer who plays as that player, or an empty
    /// string if there is none. It is called only for this computer's own players.
    using IdentifyPlayer = std::function<QString(const Player&)>;

    /// The guest, the referee and the autosaver must outlive the mirror.
    Mirror(Guest& guest, Referee& referee, Autosaver& autosaver, IdentifyPlayer identify = {});
    ~Mirror() override;

    /// The game as the host has confirmed it. Null while this computer has no table.
    const Match* game() const { return m_game ? &*m_game : nullptr; }
    /// Whether the referee is showing `game`.
    bool isShown() const {
        return m_referee.remoteReferee() == this && m_game && m_shownGameId == m_game->header.id;
    }
    /// Whether a move has been made here and not yet confirmed.
    bool hasUnconfirmedMove() const { return m_unconfirmedMove.has_value(); }

    /// Loads the game, as it stands, into the referee.
    void show();
    /// Closes the game in the referee. It stays among the saved games. The destructor also does this.
    void hide();
    /// A change that brings the referee closer to the host's game. `Move` plays the host's next move. `Other`
    /// replaces the whole record, as after an undo or a resignation.
    enum class Step { None, Move, Other };
    /// The step that would bring the referee closer to the host's game.
    Step nextStep() const;
    /// Applies the change that `nextStep` returns.
    void step();
    /// Takes steps until the referee matches the host's game.
    void catchUp();
    /// Answers another player's pending request for an undo or a rematch, if there is one.
    void answer(bool agrees);

    bool isHere(Seat seat) const override { return m_seats.contains(seat); }
    bool takesRequests() const override;
    std::optional<Refusal> propose(SeatAndPly turn, Move move) override;
    void resign(Seat seat) override;
    void askToUndo() override { sendConsent(ConsentAction::Undo, Consent::Stance::Ask); }
    void askForRematch() override { sendConsent(ConsentAction::Rematch, Consent::Stance::Ask); }

signals:
    /// Emitted when the host sends a new game, or gives this computer other seats. Call `show` to load the
    /// game.
    void gameAssigned();
    /// Emitted when the host's game may have changed. Call `step` or `catchUp` to follow it.
    void changed();

private:
    void handleNotice(const Notice& notice);
    void handleSnapshot(Match match);
    void handleHostMove(const Play& play);
    void handleStatusChanged();
    /// The name under which the autosaver keeps this guest's copy of the game. It differs for each guest,
    /// seat and game.
    QString copyName() const;
    void sendConsent(ConsentAction action, Consent::Stance stance);

    Guest& m_guest;
    Referee& m_referee;
    Autosaver& m_autosaver;
    IdentifyPlayer m_identifyPlayer;
    std::optional<Match> m_game;
    QList<Seat> m_seats;                   ///< The seats of this computer's players.
    QString m_shownGameId;                 ///< The id of the game that was last loaded into the referee.
    std::optional<Play> m_unconfirmedMove; ///< The move that was sent and is not confirmed yet.
    /// The `copyName` of each game that the host has sent and in which this guest has not moved yet. Their
    /// number is limited, so that a host cannot fill the disk.
    QSet<QString> m_unplayedGames;
};

} // namespace puntigato::net
