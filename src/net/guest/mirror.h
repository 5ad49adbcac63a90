#pragma once

#include "net/guest/guest.h"
#include "storage/games/autosaver.h"

namespace puntigato::net {

/// The host's game on this computer's referee, whose autosaver keeps the guest's copy. What people do here
/// goes to the host, and changes the board only once the host confirms it.
class Mirror : public QObject, public Authority {
    Q_OBJECT

public:
    /// Who one of this computer's own players is among its people; empty for nobody.
    using Identify = std::function<QString(const Player&)>;

    /// All three must outlive it.
    Mirror(Guest& guest, Referee& referee, Autosaver& autosaver, Identify identify = {});
    ~Mirror() override;

    /// As the host has confirmed it; null while this computer has no table.
    const Match* game() const { return m_game ? &*m_game : nullptr; }
    /// Whether that is the referee's game.
    bool isShown() const { return m_referee.authority() == this && m_game && m_shown == m_game->header.id; }
    /// Whether a move has been made here and not yet confirmed.
    bool isAwaiting() const { return m_pending.has_value(); }

    /// Puts the game on the referee, as it stands.
    void show();
    /// The game leaves the referee, and stays among the saved ones. So it does when the mirror is destroyed.
    void hide();
    enum class Step { None, Move, Other };
    /// What would take the referee closer to the host.
    Step nextStep() const;
    void step();
    void catchUp();
    /// To the status's offer.
    void answer(bool agrees);

    bool isHere(Seat seat) const override { return m_seats.contains(seat); }
    bool takesRequests() const override;
    std::optional<Refusal> propose(Turn turn, Move move) override;
    void resign(Seat seat) override;
    void askToUndo() override { consent(Wish::Undo, Consent::Says::Ask); }
    void askForRematch() override { consent(Wish::Again, Consent::Says::Ask); }

signals:
    /// There is a new game to `show`, or other seats in it.
    void dealt();
    /// There may be a `step` to take.
    void changed();

private:
    void hear(const Notice& notice);
    void take(Match match);
    void take(const Play& play);
    void followStatus();
    /// What tells the file of this game, at these seats, from every other.
    QString copyName() const;
    void consent(Wish wish, Consent::Says says);

    Guest& m_guest;
    Referee& m_referee;
    Autosaver& m_autosaver;
    Identify m_identify;
    std::optional<Match> m_game;
    QList<Seat> m_seats;
    QString m_shown;
    std::optional<Play> m_pending;
    QSet<QString> m_unplayed; ///< The `copyName` of each game that was dealt, and not played here.
};

} // namespace puntigato::net
