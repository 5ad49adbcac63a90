#pragma once

#include "rules/games.h"

#include <span>

namespace puntigato {

/// A move as it was played.
struct Ply {
    Move move;
    Seat seat;
    int points; ///< What it added to the seat's score.

    bool operator==(const Ply&) const = default;
};

/// A table, its moves and a cursor. Moves beyond the cursor were undone and can be redone.
/// Every move in it is legal.
class GameRecord {
public:
    /// Begins with the game's compulsory opening, if it has one.
    explicit GameRecord(const Table& table);

    const Table& table() const { return m_table; }
    /// Undone ones too.
    const std::vector<Ply>& plies() const { return m_plies; }
    /// How many plies stand on the board.
    int cursor() const { return m_cursor; }
    int size() const { return static_cast<int>(m_plies.size()); }
    /// How many plies the rules made: the cursor never goes below this.
    int openingSize() const { return rulesOf(m_table.game).opening ? 1 : 0; }

    /// At the cursor.
    const PositionPtr& position() const { return m_position; }
    /// After that many plies.
    PositionPtr positionAfter(int count) const;
    /// The plies that one seat made in a row, ending after `count` plies.
    std::span<const Ply> turnEndingAt(int count) const;

    /// Plays at the cursor and forgets what was undone. A refused move changes nothing.
    std::optional<Refusal> play(Move move);
    /// Clamped to the plies that can be undone or redone.
    void seek(int cursor);
    void forgetUndone() { m_plies.resize(m_cursor); }

private:
    Table m_table;
    std::vector<Ply> m_plies;
    int m_cursor = 0;
    PositionPtr m_position;
};

} // namespace puntigato
