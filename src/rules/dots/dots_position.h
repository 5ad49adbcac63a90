#pragma once

#include "rules/dots/lattice.h"
#include "rules/position.h"

#include <cstdint>

namespace puntigato {

/// A position of Puntito. A seat scores its boxes.
class DotsPosition final : public Position {
public:
    DotsPosition(BoardSize size, int seats, Seat turn);

    const dots::Lattice& lattice() const { return m_lattice; }
    std::optional<Seat> lineOwner(Move line) const { return seatOf(m_lines[line]); }
    std::optional<Seat> boxOwner(dots::Box box) const { return seatOf(m_boxes[box]); }
    int sidesDrawn(dots::Box box) const;
    int openBoxes() const;

    int seatCount() const override { return static_cast<int>(m_scores.size()); }
    Seat turn() const override { return m_turn; }
    int score(Seat seat) const override { return m_scores[seat]; }
    bool isOver() const override { return openBoxes() == 0; }
    std::vector<Move> legalMoves() const override;
    std::optional<Refusal> refusal(Move move) const override;
    PositionPtr after(Move move) const override;
    Reading read(std::string_view text) const override;
    std::string notation(Move move) const override;

private:
    /// A seat in one byte, since every move copies the board.
    using Owner = std::uint8_t;
    static constexpr Owner nobody = 0xff;

    static std::optional<Seat> seatOf(Owner owner) {
        return owner == nobody ? std::nullopt : std::optional<Seat>(owner);
    }

    dots::Lattice m_lattice;
    std::vector<Owner> m_lines;
    std::vector<Owner> m_boxes;
    std::vector<int> m_scores;
    Seat m_turn;
};

} // namespace puntigato
