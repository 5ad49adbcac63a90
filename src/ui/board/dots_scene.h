#pragma once

#include "rules/dots/dots_position.h"
#include "ui/board/board_scene.h"

namespace puntigato {

/// The board of Puntito. A line is drawn by a click near it, by a drag from dot to dot, or by a
/// click on one dot and then on its neighbour.
class DotsScene : public BoardScene {
    Q_OBJECT

public:
    DotsScene(const Setup& setup, const BoardStyle& boardStyle);

    static QPointF pointOf(dots::Dot dot) { return {dot.x * cell, dot.y * cell}; }

    void paintBoard(QPainter& painter, const QRegion& exposed) const override;
    QRectF areaOf(Spot spot) const override;
    QRectF labelAreaOf(Move move) const override;
    QPointF centreOfSquareOrBox(int place) const override;
    Move neighbouringMove(Move move, QPoint step) const override;
    int spotCount() const override { return m_lattice.lineCount() + m_lattice.boxCount(); }
    BoardSize coordinates() const override { return m_lattice.size(); }
    bool dragDrawsLineFrom(QPointF point) const override;

protected:
    SpotInfo basicSpotInfo(Spot spot) const override;
    std::optional<Spot> spotAt(QPointF point, std::optional<QPointF> draggedFrom) const override;
    std::optional<MoveOrRefusal> interpretGesture(QPointF from, QPointF to) const override;
    QRectF repaintAreaOf(Move move) const override;
    QRectF highlightAreaOf(Move move) const override;
    std::vector<Move> movesChangedSince(const Position& before) const override;
    void onGestureWithoutMove(QPointF end) override;
    void resetGestureState() override { setFirstClickedDot(std::nullopt); }

private:
    const DotsPosition& position() const { return state().position->as<DotsPosition>(); }
    bool isBox(Spot spot) const { return spot >= m_lattice.lineCount(); }
    /// In picking mode, the line or box that an arrow key leads to from `spot`.
    Spot neighbouringSpot(Spot spot, QPoint step) const;
    /// Whether the box is outside the board or belongs to `nobody`. Boxes of nobody are shaded, with no lines
    /// or dots among them, which is how a board gets a shape such as a cross.
    bool isCutAway(dots::Box box) const;
    /// Whether the dot is drawn: it touches a box that is not cut away, or picking mode is on.
    bool isDotShown(dots::Dot dot) const;
    QLineF segmentOf(Move move) const;
    std::optional<dots::Dot> dotNear(QPointF point, qreal reach) const;
    /// The line that closes the box, if three of its sides are drawn. Clicking such a box draws that line.
    std::optional<Move> lastFreeSideOf(dots::Box box) const;
    /// The line nearest to the point: `offBoard` beyond the board, and nothing in the middle of a box.
    std::optional<MoveOrRefusal> lineNear(QPointF point) const;
    MoveOrRefusal lineBetween(dots::Dot from, dots::Dot to) const;
    void setFirstClickedDot(std::optional<dots::Dot> dot);
    QString ownerNameOf(std::optional<Seat> owner) const;

    void paintCutAway(QPainter& painter, const std::vector<dots::Dot>& corners) const;
    void paintCoordinates(QPainter& painter, const QRegion& exposed) const;
    void paintLine(QPainter& painter, Move move) const;
    void paintOwnerDisc(QPainter& painter, dots::Box box) const;

    dots::Lattice m_lattice;
    /// Scales lines and dots. It is smaller on a small board, where each box is shown large.
    qreal m_strokeScale;
    /// A dot that was clicked. A click on a neighbouring dot then draws the line between them.
    std::optional<dots::Dot> m_firstClickedDot;
};

} // namespace puntigato
