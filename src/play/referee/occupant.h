#pragma once

#include "rules/core/move.h"

namespace puntigato {

class Referee;

/// Whose move it is, and after how many plies. Every move names it, so that a late or repeated one is
/// refused.
struct Turn {
    Seat seat;
    int ply;

    bool operator==(const Turn&) const = default;
};

/// Whoever makes a seat's moves: a person here, the machine, or someone elsewhere.
class Occupant {
public:
    virtual ~Occupant() = default;

    /// Whether its moves come from this computer's mouse and keys.
    virtual bool isHere() const { return false; }
    /// It is to move, and answers later with `Referee::play`.
    virtual void ask(Referee& referee) = 0;
    /// That question no longer stands.
    virtual void cancel() = 0;
};

/// Someone at this computer, who needs no asking: the board shows whose turn it is.
class PersonHere final : public Occupant {
public:
    bool isHere() const override { return true; }
    void ask(Referee& /*referee*/) override {}
    void cancel() override {}
};

/// Someone at another computer, whose moves come when they come.
class PersonElsewhere final : public Occupant {
public:
    void ask(Referee& /*referee*/) override {}
    void cancel() override {}
};

/// The referee at another computer that decides a game. It is asked for whatever people here want, and
/// answers later with `Referee::play` or `setRecord`.
class Authority {
public:
    virtual ~Authority() = default;

    virtual bool isHere(Seat seat) const = 0;
    /// For the last three.
    virtual bool takesRequests() const = 0;
    /// The move is legal.
    virtual std::optional<Refusal> propose(Turn turn, Move move) = 0;
    virtual void resign(Seat seat) = 0;
    virtual void askToUndo() = 0;
    virtual void askForRematch() = 0;
};

} // namespace puntigato
