#pragma once

#include "rules/core/position.h"

#include <array>

namespace puntigato {

/// `Classic` is Tres en raya and `Gato` another tic-tac-toe, both on the 3×3 grid. `Puntito` is Dots and
/// Boxes.
enum class Game { Classic, Gato, Puntito };

inline constexpr std::array allGames{Game::Classic, Game::Gato, Game::Puntito};

/// An array that holds one `Row` for each game, in the order of `Game`. Code that gives it too few rows does
/// not compile.
template <typename Row>
class PerGame {
public:
    template <std::size_t count>
    constexpr PerGame(const Row (&rows)[count]) // NOLINT(modernize-avoid-c-arrays): it counts the rows.
        : m_rows(std::to_array(rows)) {}

    constexpr const Row& operator[](Game game) const { return m_rows.at(static_cast<std::size_t>(game)); }

private:
    std::array<Row, allGames.size()> m_rows;
};

/// All that the rules need to start a game: which game, on what board, for how many seats and from what
/// position.
struct Table {
    Game game;
    BoardSize board;
    int seats;
    /// The seat that moves first on an empty board. A saved file lists this seat before the others.
    Seat first;
    PositionPtr start = nullptr; ///< The position to start from, or null for an empty board.

    bool operator==(const Table& other) const;
};

/// A range of integers that includes both its ends.
struct Range {
    int min;
    int max;

    bool contains(int value) const { return value >= min && value <= max; }
    bool isFixed() const { return min == max; }
};

/// The rules in which the games differ: their seats, their boards and how they begin.
struct GameRules {
    /// How the seat that moves first is chosen: always seat 0, by throwing dice, or by taking turns from game
    /// to game.
    enum class FirstMoverRule { FirstSeat, Dice, Rotates };

    std::string_view id; ///< The game's name in files and on command lines.
    Range seats;
    Range sideLengths; ///< The widths and heights that the board may have.
    BoardSize defaultBoard;
    FirstMoverRule firstMoverRule;
    /// A compulsory first move, which is played automatically for the first seat when the board starts empty.
    std::optional<Move> compulsoryFirstMove;
    /// The letter that marks each seat's squares, such as "XO"; empty in Puntito.
    std::string_view marks;
    PositionPtr (*emptyBoard)(const Table&);
    /// Reads a position from a text that `Position::text` wrote. The text must have the same board and seats
    /// as the `Table`. This does not check that the position could occur in a real game: see
    /// `Position::whyUnreachable`.
    PositionOrTextError (*readPosition)(const Table&, std::string_view text);

    bool allows(BoardSize size) const {
        return sideLengths.contains(size.width) && sideLengths.contains(size.height);
    }
};

const GameRules& rulesOf(Game game);

/// The position before any move: `table.start` if that is set, and otherwise an empty board.
PositionPtr startOf(const Table& table);

} // namespace puntigato
