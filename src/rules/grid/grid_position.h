#pragma once

#include "rules/grid/board.h"
#include "rules/position.h"

namespace puntigato {

/// A position of Tres en raya or Gato. The winner scores 1.
class GridPosition final : public Position {
public:
    explicit GridPosition(Seat turn, const grid::Board& board = {}) : m_board(board), m_turn(turn) {}

    const grid::Board& board() const { return m_board; }
    std::optional<Seat> owner(Move square) const;

    int seatCount() const override { return 2; }
    Seat turn() const override { return m_turn; }
    int score(Seat seat) const override;
    bool isOver() const override;
    std::vector<Move> legalMoves() const override;
    std::optional<Refusal> refusal(Move move) const override;
    PositionPtr after(Move move) const override;
    Reading read(std::string_view text) const override;
    std::string notation(Move move) const override;

private:
    grid::Board m_board;
    Seat m_turn;
};

} // namespace puntigato
