#pragma once

#include "rules/core/position_form.h"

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

/// What makes a position impossible, and the spots that show it.
struct Flaw {
    enum class Cause {
        TooManyMarks, ///< The seat is two or more ahead.
        NotTheirTurn, ///< The seat is one ahead, and to move.
        AlreadyWon,   ///< The seat has three in a row, and yet the other moved last.
        BothWon,
    };

    Cause cause;
    Seat seat;
    std::vector<Spot> spots;
};

/// How a seat loses a game that the board does not show to be over.
enum class Forfeit { Resignation, Time };

class Position;
using PositionPtr = std::shared_ptr<const Position>;
using PositionReading = std::variant<PositionPtr, Misprint>;

/// One moment of a game. Positions never change, so threads may share them.
class Position {
public:
    virtual ~Position() = default;

    virtual int seatCount() const = 0;
    virtual Seat turn() const = 0;
    virtual int score(Seat seat) const = 0;
    /// The seat's score less the highest score of any other seat.
    int lead(Seat seat) const;
    int moversLead() const { return lead(turn()); }
    bool isOver() const { return m_forfeiter || isPlayedOut(); }
    /// Empty until the game is over. A seat that forfeited never leads.
    std::optional<Outcome> outcome() const;
    std::optional<Seat> forfeiter() const { return m_forfeiter; }
    /// Meaningless without a forfeiter.
    Forfeit forfeit() const { return m_forfeit; }

    /// In ascending order; none once the game is over.
    virtual std::vector<Move> legalMoves() const = 0;
    /// Takes any integer, and is empty for a legal move.
    virtual std::optional<Refusal> refusal(Move move) const = 0;
    /// The move must be legal.
    virtual PositionPtr after(Move move) const = 0;
    /// The same board, with the game over.
    PositionPtr afterForfeit(Seat seat, Forfeit how) const;

    /// Finds the square or line that the text names, whether or not it is free.
    virtual Reading read(std::string_view text) const = 0;
    /// The form used in files: "5" or "3,4h".
    virtual std::string notation(Move move) const = 0;
    /// The board and the mover, in which `first` is written as 1. `GameRules::readPosition` reads it.
    std::string text(Seat first) const { return form().write(layout(), first); }

    virtual PositionForm form() const = 0;
    virtual Layout layout() const = 0;
    /// A move's notation, or a box's top left dot: "3,4".
    virtual std::string notationOfSpot(Spot spot) const { return notation(spot); }

    // For setting a position up. They follow no turns, so the result may have a flaw.
    /// It changes whatever else must change: a box is closed exactly when its four sides are drawn.
    virtual PositionPtr with(Spot spot, Owner owner) const = 0;
    virtual PositionPtr withTurn(Seat seat) const = 0;
    /// Why no game can reach it.
    virtual std::optional<Flaw> flaw() const { return std::nullopt; }

    /// For code that a game's table entry chose, and which therefore knows the game.
    template <typename Concrete>
    const Concrete& as() const {
        return dynamic_cast<const Concrete&>(*this);
    }

private:
    virtual bool isPlayedOut() const = 0;
    virtual std::shared_ptr<Position> copy() const = 0;

    std::optional<Seat> m_forfeiter;
    Forfeit m_forfeit = Forfeit::Resignation;
};

} // namespace puntigato
