#pragma once

#include "rules/core/move.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puntigato {

/// How a game ended.
struct Outcome {
    std::vector<Seat> leaders; ///< The seats with the best score, in seat order.

    bool isDraw() const { return leaders.size() > 1; }
    bool operator==(const Outcome&) const = default;
};

class Position;
using PositionPtr = std::shared_ptr<const Position>;

/// One moment of a game. Positions never change, so threads may share them.
class Position {
public:
    virtual ~Position() = default;

    virtual int seatCount() const = 0;
    virtual Seat turn() const = 0;
    virtual int score(Seat seat) const = 0;
    bool isOver() const { return m_resigner || isPlayedOut(); }
    /// Empty until the game is over. A seat that resigned never leads.
    std::optional<Outcome> outcome() const;
    std::optional<Seat> resigner() const { return m_resigner; }

    /// In ascending order; none once the game is over.
    virtual std::vector<Move> legalMoves() const = 0;
    /// Takes any integer, and is empty for a legal move.
    virtual std::optional<Refusal> refusal(Move move) const = 0;
    /// The move must be legal.
    virtual PositionPtr after(Move move) const = 0;
    /// The same board, with the game over.
    PositionPtr afterResigning(Seat seat) const;

    /// Finds the square or line that the text names, whether or not it is free.
    virtual Reading read(std::string_view text) const = 0;
    /// The form used in files: "5" or "3,4h".
    virtual std::string notation(Move move) const = 0;
    /// The board and the mover, in which `first` is written as 1. `GameRules::readPosition` reads it.
    virtual std::string text(Seat first) const = 0;

    /// For code that a game's table entry chose, and which therefore knows the game.
    template <typename Concrete>
    const Concrete& as() const {
        return dynamic_cast<const Concrete&>(*this);
    }

private:
    virtual bool isPlayedOut() const = 0;
    virtual std::shared_ptr<Position> copy() const = 0;

    std::optional<Seat> m_resigner;
};

} // namespace puntigato
