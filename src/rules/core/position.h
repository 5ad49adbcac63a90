#pragma once

#include "rules/core/position_text_format.h"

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

/// The reason why a position that someone has set up by hand could not occur in a real game. This can happen
/// only in the 3×3 games.
struct UnreachableReason {
    enum class Cause {
        TooManyMarks, ///< `seat` has at least two marks more than its opponent.
        NotTheirTurn, ///< `seat` has one mark more than its opponent, and yet is to move.
        AlreadyWon,   ///< `seat` has three in a row, and yet its opponent moved last.
        BothWon,      ///< Both seats have three in a row.
    };

    Cause cause;
    Seat seat;
    std::vector<Spot> spots; ///< The squares to point out to the user.
};

/// The ways to lose a game before it has ended on the board: by resigning, or by running out of time.
enum class Forfeit { Resignation, Time };

class Position;
using PositionPtr = std::shared_ptr<const Position>;
/// The result of reading a position's text: the position, or what is wrong with the text.
using PositionOrTextError = std::variant<PositionPtr, PositionTextError>;

/// One moment of a game. Positions never change, so threads may share them.
class Position {
public:
    virtual ~Position() = default;

    virtual int seatCount() const = 0;
    /// The seat that is to move, which is called the mover.
    virtual Seat turn() const = 0;
    virtual int score(Seat seat) const = 0;
    /// The seat's score less the highest score of any other seat.
    int lead(Seat seat) const;
    int moversLead() const { return lead(turn()); }
    bool isOver() const { return m_forfeiter || isOverOnBoard(); }
    /// How the game ended, or nothing if it is not over. A seat that forfeited is never among the leaders.
    std::optional<Outcome> outcome() const;
    /// The seat that resigned or ran out of time, if any did.
    std::optional<Seat> forfeiter() const { return m_forfeiter; }
    /// How the game was forfeited. The value is meaningless unless there is a `forfeiter`.
    Forfeit forfeit() const { return m_forfeitKind; }

    /// The legal moves in ascending order. There are none once the game is over.
    virtual std::vector<Move> legalMoves() const = 0;
    /// Why the move cannot be played, or nothing if it is legal. Any integer may be passed.
    virtual std::optional<Refusal> refusal(Move move) const = 0;
    /// The position that the move leads to. The move must be legal.
    virtual PositionPtr after(Move move) const = 0;
    /// A copy of this position in which `seat` has forfeited, so that the game is over.
    PositionPtr afterForfeit(Seat seat, Forfeit how) const;

    /// Finds the square or line that the text names, whether or not it is free.
    virtual MoveOrRefusal parseMove(std::string_view text) const = 0;
    /// The move as it is written in files: "5" or "3,4h".
    virtual std::string notation(Move move) const = 0;
    /// The board and the mover as one line of text, which `GameRules::readPosition` reads back. In the text,
    /// `firstSeat` is written as 1, the next seat as 2, and so on.
    std::string text(Seat firstSeat) const { return textFormat().write(contents(), firstSeat); }

    /// Returns the format that converts positions to and from text, for this size of board and number of
    /// seats.
    virtual PositionTextFormat textFormat() const = 0;
    /// The owner of every square, line and box, and the seat to move.
    virtual PositionContents contents() const = 0;
    /// The notation of a square or a line. A box is written as its top left dot: "3,4".
    virtual std::string notationOfSpot(Spot spot) const { return notation(spot); }

    // `withOwner` and `withTurn` are for setting up a position by hand. They ignore the order of turns, so
    // they can produce a position that could not occur in a real game. `whyUnreachable` checks for that.
    /// A copy of the position in which this square, line or box has the given owner, or is free if `owner` is
    /// empty. Neighbouring lines and boxes change too where they must, so that a box is closed exactly when
    /// its four sides are drawn.
    virtual PositionPtr withOwner(Spot spot, Owner owner) const = 0;
    virtual PositionPtr withTurn(Seat seat) const = 0;
    /// Why this position could not occur in a real game, or nothing if it could.
    virtual std::optional<UnreachableReason> whyUnreachable() const { return std::nullopt; }

    /// Casts the position to its subclass, for code that knows which game it is handling. Throws
    /// `std::bad_cast` if the position is of another class.
    template <typename Concrete>
    const Concrete& as() const {
        return dynamic_cast<const Concrete&>(*this);
    }

private:
    /// Whether the board itself shows that the game is over, whether or not anyone has forfeited.
    virtual bool isOverOnBoard() const = 0;
    virtual std::shared_ptr<Position> copy() const = 0;

    std::optional<Seat> m_forfeiter;
    Forfeit m_forfeitKind = Forfeit::Resignation;
};

} // namespace puntigato
