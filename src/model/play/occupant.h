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

} // namespace puntigato
