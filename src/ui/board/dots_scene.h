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
    BoardSize coordinateCounts() const override { return m_lattice.size(); }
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
    /// The line or box to which the keyboard cursor goes from `spot` when an arrow key is pressed. It is used
    /// in picking mode, where the cursor stops on boxes too.
    Spot neighbouringSpot(Spot spot, QPoint step) const;
    /// Whether the box is not part of the playing area: it is outside the board, or belongs to the special
    /// seat `nobody`. Such boxes on the board are shaded, and the lines and dots between them are not drawn.
    /// This is how a board gets a shape such as a cross.
    bool isCutAway(dots::Box box) const;
    /// Whether the dot is drawn. A dot is hidden if all four boxes around it are cut away (see `isCutAway`),
    /// except in picking mode.
    bool isDotShown(dots::Dot dot) const;
    QLineF segmentOf(Move move) const;
    std::optional<dots::Dot> dotNear(QPointF point, qreal reach) const;
    /// The line that closes the box, if three of its sides are drawn. Clicking such a box draws that line.
    std::optional<Move> lastFreeSideOf(dots::Box box) const;
    /// The line nearest to the point. Returns `offBoard` for a point beyond the board, and nothing for a
    /// point in the middle of a box.
    std::optional<MoveOrRefusal> lineNear(QPointF point) const;
    MoveOrRefusal lineBetween(dots::Dot from, dots::Dot to) const;
    void setFirstClickedDot(std::optional<dots::Dot> dot);
    QString ownerNameOf(std::optional<Seat> owner) const;

    void paintCutAwayBoxes(QPainter& painter, const std::vector<dots::Dot>& corners) const;
    void paintCoordinates(QPainter& painter, const QRegion& exposed) const;
    void paintLine(QPainter& painter, Move move) const;
    void paintOwnerDisc(QPainter& painter, dots::Box box) const;

    dots::Lattice m_lattice;
    /// The factor for the thickness of lines and the size of dots. It is smaller on a board with few boxes,
    /// because the view magnifies such a board more.
    qreal m_strokeScale;
    /// A dot that was clicked. A click on a neighbouring dot then draws the line between them.
    std::optional<dots::Dot> m_firstClickedDot;
};

} // namespace puntigato
