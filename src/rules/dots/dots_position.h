#pragma once

#include "rules/core/position.h"
#include "rules/dots/lattice.h"

#include <cstdint>

namespace puntigato {

/// A position of Puntito (Dots and Boxes). A seat's score is the number of boxes that it owns.
class DotsPosition final : public Position {
public:
    DotsPosition(BoardSize size, int seats, Seat turn);

    /// Reads a text of the form `WxH HORIZONTALS VERTICALS BOXES MOVER`, as `Position::text` writes it.
    static PositionOrTextError fromText(std::string_view text, BoardSize size, int seats, Seat firstSeat);

    const dots::Lattice& lattice() const { return m_lattice; }
    Owner lineOwner(Move line) const { return unpackOwner(m_lineOwners[line]); }
    Owner boxOwner(dots::Box box) const { return unpackOwner(m_boxOwners[box]); }
    int sidesDrawn(dots::Box box) const;
    int openBoxes() const { return m_openBoxCount; }

    int seatCount() const override { return static_cast<int>(m_scores.size()); }
    Seat turn() const override { return m_turn; }
    int score(Seat seat) const override { return m_scores[seat]; }
    std::vector<Move> legalMoves() const override;
    std::optional<Refusal> refusal(Move move) const override;
    PositionPtr after(Move move) const override;
    MoveOrRefusal parseMove(std::string_view text) const override;
    std::string notation(Move move) const override;
    PositionTextFormat textFormat() const override;
    PositionContents contents() const override;
    std::string notationOfSpot(Spot spot) const override;
    PositionPtr withOwner(Spot spot, Owner owner) const override;
    PositionPtr withTurn(Seat seat) const override;

private:
    /// An `Owner` stored in one byte. This keeps a position small, which matters because every move copies
    /// the position.
    using PackedOwner = std::int8_t;
    static constexpr PackedOwner unowned = nobody - 1;

    static Owner unpackOwner(PackedOwner owner) { return owner == unowned ? std::nullopt : Owner(owner); }

    bool isOverOnBoard() const override { return m_openBoxCount == 0; }
    std::shared_ptr<Position> copy() const override { return std::make_shared<DotsPosition>(*this); }
    void closeBox(dots::Box box, Seat owner);
    void reopenBox(dots::Box box);
    void drawLine(Move line, Seat owner);

    dots::Lattice m_lattice;
    std::vector<PackedOwner> m_lineOwners;
    std::vector<PackedOwner> m_boxOwners;
    std::vector<int> m_scores;
    int m_openBoxCount;
    Seat m_turn;
};

} // namespace puntigato
