#pragma once

#include "rules/core/position.h"

#include <array>

namespace puntigato {

enum class Game { Classic, Gato, Puntito };

inline constexpr std::array allGames{Game::Classic, Game::Gato, Game::Puntito};

/// A row for each game, in the order of `Game`. A table that lacks one does not compile.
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

/// All that the rules need to start a game.
struct Table {
    Game game;
    BoardSize board;
    int seats;
    Seat first;                  ///< Listed first in files, and the first to move on an empty board.
    PositionPtr start = nullptr; ///< Null for an empty board.

    bool operator==(const Table& other) const;
};

/// Both ends included.
struct Range {
    int least;
    int most;

    bool contains(int value) const { return value >= least && value <= most; }
    bool isFixed() const { return least == most; }
};

/// What sets one game apart from the others.
struct GameRules {
    enum class Starter { FirstSeat, Dice, Rotates };

    std::string_view id; ///< Its name in files and on command lines.
    Range seats;
    Range side;
    BoardSize defaultBoard;
    Starter starter;
    std::optional<Move> opening; ///< Played for the first seat, on an empty board, before anyone is asked.
    std::string_view marks;      ///< A letter for each seat, in games that have them.
    PositionPtr (*emptyBoard)(const Table&);
    /// A text of `Position::text`, which must be of this table's board and seats. It may have a flaw.
    PositionReading (*readPosition)(const Table&, std::string_view text);

    bool allows(BoardSize size) const { return side.contains(size.width) && side.contains(size.height); }
};

const GameRules& rulesOf(Game game);

/// Before any move.
PositionPtr startOf(const Table& table);

} // namespace puntigato
