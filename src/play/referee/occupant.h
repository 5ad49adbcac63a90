#pragma once

#include "rules/core/move.h"

namespace puntigato {

class Referee;

/// Which seat is to move, and how many plies (single moves) have been played. Every move is submitted with
/// its SeatAndPly, so that the referee can refuse a late or repeated move.
struct SeatAndPly {
    Seat seat;
    int ply;

    bool operator==(const SeatAndPly&) const = default;
};

/// Whoever makes a seat's moves: a person here, the machine, or someone elsewhere.
class Occupant {
public:
    virtual ~Occupant() = default;

    /// Whether this occupant's moves come from this computer's mouse and keyboard.
    virtual bool isHere() const { return false; }
    /// Asks the occupant for a move. The occupant answers later, by calling `Referee::play`.
    virtual void requestMove(Referee& referee) = 0;
    /// Cancels the last `requestMove`. The occupant must then not play a move for that request.
    virtual void cancel() = 0;
};

/// A person at this computer. `requestMove` does nothing, since the board already shows whose turn it is.
class PersonHere final : public Occupant {
public:
    bool isHere() const override { return true; }
    void requestMove(Referee& /*referee*/) override {}
    void cancel() override {}
};

/// A player at another computer. `requestMove` does nothing, since the moves arrive over the network.
class PersonElsewhere final : public Occupant {
public:
    void requestMove(Referee& /*referee*/) override {}
    void cancel() override {}
};

/// The interface to the referee of a network game, which runs on the room's host. The local `Referee`
/// forwards the local players' moves and requests through this interface. The host's decisions come back
/// later, as calls to `Referee::play` or `Referee::setRecord`.
class RemoteReferee {
public:
    virtual ~RemoteReferee() = default;

    /// Whether the seat is played at this computer.
    virtual bool isHere(Seat seat) const = 0;
    /// Whether `resign`, `askToUndo` and `askForRematch` may be called now.
    virtual bool takesRequests() const = 0;
    /// Asks the host to play a move. The move must be legal.
    virtual std::optional<Refusal> propose(SeatAndPly turn, Move move) = 0;
    virtual void resign(Seat seat) = 0;
    virtual void askToUndo() = 0;
    virtual void askForRematch() = 0;
};

} // namespace puntigato
