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
    /// Gives each player a different line pattern, so that the players can be told apart without colour.
    bool patterns = false;
    /// Whether the board is numbered. A Puntito board then has a margin for its coordinates, and a 3×3 board
    /// has a number in each free square.
    bool numbers = true;
    /// If false, a Puntito board's coordinates are hidden. Their margin is kept, so that the board does not
    /// move when they appear.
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
    /// The length of the side of a square or a box, in scene coordinates.
    static constexpr qreal cell = 100;

    BoardScene(const Setup& setup, const BoardStyle& boardStyle);

    const BoardState& state() const { return m_state; }
    void setState(BoardState state);
    void setBoardStyle(const BoardStyle& boardStyle);
    const BoardStyle& boardStyle() const { return m_boardStyle; }
    /// Changes the names and colours. The number of players must stay the same.
    void setPlayers(const QList<Player>& players);
    /// While zoomed, the scene does not paint coordinates, since the `BoardView` shows them in `Ruler`
    /// widgets along its edges.
    void setZoomed(bool zoomed);
    /// Whether the scene is in *picking mode*, which is used to edit a position or to highlight spots. In
    /// that mode a click or a drag emits `spotPicked` in place of `moveRequested`. The keyboard can then
    /// choose any spot, even a box.
    bool isPickingSpots() const { return m_isPickingSpots; }
    void setPickingSpots(bool picking);
    const BoardMarks& marks() const { return m_marks; }
    void setMarks(const BoardMarks& marks);
    /// Animates the drawing of a move, which must already have been played in the position on show. A mouse
    /// press or a new position ends the animation at once.
    void animate(Move move);
    bool isAnimating() const { return m_strokeAnimation.state() == QAbstractAnimation::Running; }
    /// Draws a ring around the taken square or drawn line that an error message refers to.
    void setAlertRing(std::optional<Move> move) { setMarker(m_alertRingMove, move); }
    /// Draws the keyboard cursor around this move, or removes the cursor.
    void setCursor(std::optional<Move> move) { setMarker(m_cursorMove, move); }
    /// Abandons any click or drag in progress, so that releasing the button does nothing.
    void cancelGesture();
    void clearPreview() { setMarker(m_previewedMove, std::nullopt); }

    /// Paints the background: the paper's colour and its faint grid.
    void paintPaperBackground(QPainter& painter, const QRectF& area) const;
    /// Paints everything but the background. It may skip whatever lies outside `exposed`.
    virtual void paintBoard(QPainter& painter, const QRegion& exposed) const = 0;

    /// The rectangle of a square, line or box, in scene coordinates. The keyboard cursor and the coach's
    /// marks are drawn around this rectangle.
    virtual QRectF areaOf(Spot spot) const = 0;
    /// The rectangle in which the analysis writes the value of a move that is still available.
    virtual QRectF labelAreaOf(Move move) const = 0;
    /// The centre of a square or a box. `place` is the index of the square or of the box, as in
    /// `coach::Places`. For a box, this index differs from its `Spot`.
    virtual QPointF centreOfSquareOrBox(int place) const = 0;
    /// The move to which the keyboard cursor goes from `move` when an arrow key is pressed. `step` is the
    /// key's direction, such as (1, 0) for right. At the edge of the board it returns `move` itself.
    virtual Move neighbouringMove(Move move, QPoint step) const = 0;
    /// The number of spots on the board.
    virtual int spotCount() const = 0;
    SpotInfo spotInfo(Spot spot) const;
    /// How many columns and rows are labelled with coordinates. Column or row n lies at n times `cellSize`
    /// from the scene's origin.
    virtual BoardSize coordinateCounts() const { return {}; }
    /// Whether a drag that starts at this point draws on the board. Any other drag pans a zoomed board.
    virtual bool dragDrawsLineFrom(QPointF /*point*/) const { return false; }

signals:
    /// The names of some spots may have changed, which screen readers need to know.
    void spotNamesChanged();
    void moveRequested(puntigato::Move move);
    /// The user made a gesture that stands for no move, such as a drag between dots that are not neighbours.
    void gestureRefused(const puntigato::Refusal& refusal);
    /// Emitted in picking mode (see `isPickingSpots`) when a mouse press or a drag reaches a spot. `isFirst`
    /// is true for the first spot of the gesture.
    void spotPicked(puntigato::Spot spot, bool isFirst);
    void spotRightClicked(puntigato::Spot spot);

protected:
    /// The spot's name, area and move. `spotInfo` starts from this result, adds a description of the spot's
    /// value or highlight, and in picking mode makes every spot pressable.
    virtual SpotInfo basicSpotInfo(Spot spot) const = 0;
    /// The spot at a point, if any. During a drag, `draggedFrom` is the point where the drag began. On a
    /// Puntito board, a drag that began on a box then finds only boxes, and any other drag finds only lines.
    /// The point must also be near the centre of the box or line.
    virtual std::optional<Spot> spotAt(QPointF point, std::optional<QPointF> draggedFrom) const = 0;
    /// Interprets a mouse press at `from` and a release at `to`; for a click the two points are equal.
    /// Returns the move that the gesture asks for, or the reason why it is refused. Returns nothing if the
    /// gesture is not an attempt to move.
    virtual std::optional<MoveOrRefusal> interpretGesture(QPointF from, QPointF to) const = 0;
    /// The area that must be repainted when this move is played or previewed, or gets the keyboard cursor or
    /// the alert ring.
    virtual QRectF repaintAreaOf(Move move) const = 0;
    /// The area that must be repainted when this move gains or loses the highlight of the last turn.
    virtual QRectF highlightAreaOf(Move move) const { return repaintAreaOf(move); }
    /// Returns the moves that must be repainted when the position changes from `before` to the one on show.
    /// Repainting the `repaintAreaOf` each of these moves must cover everything that changed.
    virtual std::vector<Move> movesChangedSince(const Position& before) const = 0;
    /// Called when a finished gesture was neither a move nor a refusal, such as a click on a dot.
    virtual void onGestureWithoutMove(QPointF /*end*/) {}
    /// Called when a gesture is cancelled or completed. A subclass forgets here whatever it remembered about
    /// the gesture, such as the first of two clicks.
    virtual void resetGestureState() {}

    const Setup& setup() const { return m_setup; }
    bool isZoomed() const { return m_isZoomed; }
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
    std::optional<Move> previewedMove() const;
    /// How much of this move's line or letter the animation has drawn, from 0 to 1. It is 1 for a move that
    /// is not being animated.
    qreal drawnFractionOf(Move move) const;
    /// Paints the coach's marks, the highlighted spots and the moves' values. Call it before painting what
    /// the players have drawn, which goes on top.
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
    /// Sets `marker` to the move, and repaints the board around the marker's old and new moves. `marker` is
    /// one of the members `m_previewedMove`, `m_alertRingMove` and `m_cursorMove`.
    void setMarker(std::optional<Move>& marker, std::optional<Move> move);
    void repaintAround(Move move);
    void finishAnimation();

    Setup m_setup;
    BoardStyle m_boardStyle;
    bool m_isZoomed = false;
    QList<PlayerPen> m_pens;
    QStringList m_badges;
    BoardState m_state;
    BoardMarks m_marks;
    /// The shapes that are painted for `m_marks`, in painting order.
    std::vector<MarkShape> m_markShapes;
    bool m_isPickingSpots = false;
    std::optional<QPointF> m_pressPoint; ///< Where the left button went down, while it is held.
    QPointF m_lastPickPoint;             ///< The last point that a drag in picking mode reached.
    /// The spots for which the current drag has already emitted `spotPicked`.
    std::vector<Spot> m_spotsPickedInDrag;
    std::optional<Spot> m_spotUnderRightPress;
    std::optional<Move> m_previewedMove;
    std::optional<Move> m_alertRingMove;
    std::optional<Move> m_cursorMove;
    Move m_animatedMove = offBoard;
    QVariantAnimation m_strokeAnimation;
};

} // namespace puntigato
