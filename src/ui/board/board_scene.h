#pragma once

#include "play/referee/match.h"
#include "ui/board/marks.h"
#include "ui/theme/theme.h"

#include <QGraphicsScene>
#include <QVariantAnimation>

namespace puntigato {

/// The options for drawing a board.
struct BoardStyle {
    const Theme* theme = &Theme::squaredPaper();
    bool patterns = false; ///< Gives each player a different line pattern, so that colour is not needed.
    bool numbers = true;   ///< Whether the board has coordinates, or numbers in its free squares.
    /// If false, the coordinates are hidden but keep their margin, so that the board does not move when they
    /// appear.
    bool coordinates = true;
    bool dice = true; ///< Leaves room for the dice, in a game that has them.
    /// Uses small dots and thin grid lines, for a printed board that is played with a pencil.
    bool isForPencilPlay = false;
};

/// What a board shows.
struct BoardState {
    PositionPtr position;
    std::vector<Move> lastTurn{}; ///< The moves to highlight.
    std::optional<Roll> dice{};
    /// Whether a person may move now. If so, the move under the pointer is previewed.
    bool acceptsMove = false;
};

/// A square, a line or a box, as a screen reader sees it.
struct SpotInfo {
    QString name;
    QRectF area;
    std::optional<Move> move; ///< The move that pressing this spot plays, if any.
    QString description{};
};

/// Draws a game's positions and turns the pointer's gestures into moves. It does not check whether a move is
/// legal. Each kind of board has a subclass. A `Spot` is any square, line or box, and the spots that can be
/// played have the same numbers as their moves.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// The side of a square or a box, in the scene's units.
    static constexpr qreal cell = 100;

    BoardScene(const Setup& setup, const BoardStyle& boardStyle);

    const BoardState& state() const { return m_state; }
    void setState(BoardState state);
    void setBoardStyle(const BoardStyle& boardStyle);
    const BoardStyle& boardStyle() const { return m_boardStyle; }
    /// Changes the names and colours. The number of players must stay the same.
    void setPlayers(const QList<Player>& players);
    /// While zoomed, the scene does not paint coordinates, since the view shows them on its rulers.
    void setZoomed(bool zoomed);
    /// Picking is the mode for editing a position or highlighting spots. In it, the pointer emits
    /// `spotPicked` in place of `moveRequested`, and the keyboard can request any spot, even a box.
    bool isPickingSpots() const { return m_isPickingSpots; }
    void setPickingSpots(bool picking);
    const BoardMarks& marks() const { return m_marks; }
    void setMarks(const BoardMarks& marks);
    /// Animates the drawing of a move that is already in the position. A press or a new position ends the
    /// animation at once.
    void animate(Move move);
    bool isAnimating() const { return m_strokeAnimation.state() == QAbstractAnimation::Running; }
    /// Draws a ring around the taken square or drawn line that an error message refers to.
    void setAlertRing(std::optional<Move> move) { setMarker(m_alertRingMove, move); }
    /// Draws the keyboard cursor around this move, or removes the cursor.
    void setCursor(std::optional<Move> move) { setMarker(m_cursor, move); }
    /// Abandons any click or drag in progress, so that releasing the button does nothing.
    void cancelGesture();
    void clearPreview() { setMarker(m_preview, std::nullopt); }

    /// Paints the background: the paper's colour and its faint grid.
    void paintPaperBackground(QPainter& painter, const QRectF& area) const;
    /// Paints everything but the background. It may skip whatever lies outside `exposed`.
    virtual void paintBoard(QPainter& painter, const QRegion& exposed) const = 0;

    /// The rectangle of a square, line or box, which its marks and rings are drawn around.
    virtual QRectF areaOf(Spot spot) const = 0;
    /// The rectangle in which the analysis writes the value of a move that is still available.
    virtual QRectF labelAreaOf(Move move) const = 0;
    /// The centre of a square or a box, given its number in `coach::Places`.
    virtual QPointF centreOfSquareOrBox(int place) const = 0;
    /// The move that an arrow key leads to from `move`. At the edge of the board it returns `move` itself.
    virtual Move neighbouringMove(Move move, QPoint step) const = 0;
    /// The number of spots on the board.
    virtual int spotCount() const = 0;
    SpotInfo spotInfo(Spot spot) const;
    /// How many columns and rows have coordinates. Column or row n lies n cells from the scene's origin.
    virtual BoardSize coordinates() const { return {}; }
    /// Whether dragging from here draws, rather than moving a zoomed board about.
    virtual bool dragDrawsLineFrom(QPointF /*point*/) const { return false; }

signals:
    /// The names of some spots may have changed, which screen readers need to know.
    void spotNamesChanged();
    void moveRequested(puntigato::Move move);
    /// A gesture was not a move at all, such as a drag between dots that are not neighbours.
    void gestureRefused(const puntigato::Refusal& refusal);
    /// In picking mode, a press or a drag has reached a spot. `isFirst` is true for the gesture's first spot.
    void spotPicked(puntigato::Spot spot, bool isFirst);
    void spotRightClicked(puntigato::Spot spot);

protected:
    /// The spot's name, area and move, before `spotInfo` adjusts it for the marks and for picking mode.
    virtual SpotInfo basicSpotInfo(Spot spot) const = 0;
    /// The spot at a point, if any. During a drag, which began at `draggedFrom`, only spots of the kind that
    /// the drag began on count, and only near their centres.
    virtual std::optional<Spot> spotAt(QPointF point, std::optional<QPointF> draggedFrom) const = 0;
    /// The move or refusal that a gesture from one point to another stands for, or nothing if the gesture
    /// means neither. For a click the two points are equal.
    virtual std::optional<MoveOrRefusal> interpretGesture(QPointF from, QPointF to) const = 0;
    /// The area that must be repainted when this move is played, previewed or ringed.
    virtual QRectF repaintAreaOf(Move move) const = 0;
    /// The area that must be repainted when this move gains or loses the highlight of the last turn.
    virtual QRectF highlightAreaOf(Move move) const { return repaintAreaOf(move); }
    /// Moves whose repaint areas together cover every difference between `before` and the position on show.
    virtual std::vector<Move> movesChangedSince(const Position& before) const = 0;
    /// Called when a finished gesture was neither a move nor a refusal, such as a click on a dot.
    virtual void onGestureWithoutMove(QPointF /*end*/) {}
    /// Called when a gesture is cancelled or completed, so that a subclass can clear its own state for it.
    virtual void resetGestureState() {}

    const Setup& setup() const { return m_setup; }
    bool isZoomed() const { return m_zoomed; }
    const Theme& theme() const { return *m_boardStyle.theme; }
    PlayerPen penOf(Seat seat) const {
        return seat == nobody ? PlayerPen{theme().muted, {}, theme().paper} : m_pens[seat];
    }
    /// The mark or initial that stands for the seat's player.
    const QString& badgeOf(Seat seat) const { return m_badges[seat]; }
    QColor highlightColourOf(std::optional<Seat> seat) const {
        return theme().highlighterUnder(penOf(seat.value_or(0)));
    }
    /// The move under the pointer, if it is legal and a person may move.
    std::optional<Move> preview() const;
    /// From 0 to 1: how much of this move has been drawn.
    qreal drawnFractionOf(Move move) const;
    /// Call it before painting the players' lines and marks, which go on top.
    void paintMarks(QPainter& painter, const QRegion& exposed) const;
    /// Paints the rings of the keyboard cursor and of `setAlertRing`. Call it last, since they go on top.
    void paintCursorAndAlertRings(QPainter& painter) const;

    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    /// Emits `spotPicked` for each new spot between the drag's previous point and this point.
    void pickSpotsUpTo(QPointF point);
    /// Sets the preview, the alert or the cursor, and repaints its old and new places.
    void setMarker(std::optional<Move>& marker, std::optional<Move> move);
    void repaintAround(Move move);
    void finishAnimation();

    Setup m_setup;
    BoardStyle m_boardStyle;
    bool m_zoomed = false;
    QList<PlayerPen> m_pens;
    QStringList m_badges;
    BoardState m_state;
    BoardMarks m_marks;
    std::vector<MarkShape> m_markShapes; ///< `m_marks` as single shapes, in painting order.
    bool m_isPickingSpots = false;
    std::optional<QPointF> m_pressPoint;   ///< Where the left button went down, while it is held.
    QPointF m_lastPickPoint;               ///< The last point that a drag in picking mode reached.
    std::vector<Spot> m_spotsPickedInDrag; ///< The spots that the current drag has already reported.
    std::optional<Spot> m_rightPressedSpot;
    std::optional<Move> m_preview;
    std::optional<Move> m_alertRingMove;
    std::optional<Move> m_cursor;
    Move m_animatedMove = offBoard;
    QVariantAnimation m_strokeAnimation;
};

} // namespace puntigato
