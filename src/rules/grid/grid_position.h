#pragma once

#include "rules/core/position.h"
#include "rules/grid/board.h"

namespace puntigato {

/// A position of Tres en raya or Gato. The winner scores 1.
class GridPosition final : public Position {
public:
    explicit GridPosition(Seat turn, const grid::Board& board = {}) : m_board(board), m_turn(turn) {}

    /// Reads a text of the form `3x3 SQUARES MOVER`, as `Position::text` writes it.
    static PositionOrTextError fromText(std::string_view text, Seat firstSeat);

    const grid::Board& board() const { return m_board; }
    Owner owner(Move square) const;

    int seatCount() const override { return 2; }
    Seat turn() const override { return m_turn; }
    int score(Seat seat) const override;
    std::vector<Move> legalMoves() const override;
    std::optional<Refusal> refusal(Move move) const override;
    PositionPtr after(Move move) const override;
    MoveOrRefusal parseMove(std::string_view text) const override;
    std::string notation(Move move) const override;
    PositionTextFormat textFormat() const override {
        return {{3, 3}, {{PositionTextPart::Squares, 3, 3}}, 2, false};
    }
    PositionContents contents() const override;
    PositionPtr withOwner(Spot spot, Owner owner) const override;
    PositionPtr withTurn(Seat seat) const override { return std::make_shared<GridPosition>(seat, m_board); }
    std::optional<UnreachableReason> whyUnreachable() const override;

private:
    bool isOverOnBoard() const override;
    std::shared_ptr<Position> copy() const override { return std::make_shared<GridPosition>(*this); }

    grid::Board m_board;
    Seat m_turn;
};

} // namespace puntigato
