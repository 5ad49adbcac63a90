#pragma once

#include "rules/grid/grid_position.h"
#include "ui/board/board_scene.h"

namespace puntigato {

/// The board of Tres en raya and Gato, with the dice beside it in a game that has them.
class GridScene : public BoardScene {
    Q_OBJECT

public:
    GridScene(const Setup& setup, const BoardStyle& boardStyle);

    void paintBoard(QPainter& painter, const QRegion& exposed) const override;
    QRectF areaOf(Spot spot) const override;
    QRectF labelAreaOf(Move move) const override;
    QPointF centreOfSquareOrBox(int place) const override { return areaOf(place).center(); }
    Move neighbouringMove(Move move, QPoint step) const override;
    int spotCount() const override { return grid::squareCount; }

protected:
    SpotInfo basicSpotInfo(Spot spot) const override;
    std::optional<Spot> spotAt(QPointF point, std::optional<QPointF> draggedFrom) const override;
    std::optional<MoveOrRefusal> interpretGesture(QPointF from, QPointF to) const override;
    QRectF repaintAreaOf(Move move) const override;
    std::vector<Move> movesChangedSince(const Position& before) const override;

private:
    const GridPosition& position() const { return state().position->as<GridPosition>(); }
    void paintWinningLines(QPainter& painter, const QPen& pen) const;
    void paintPlayerLetter(QPainter& painter, Move square, Seat seat, qreal progress) const;
    void paintDie(QPainter& painter, Seat seat, int pips) const;
};

} // namespace puntigato
