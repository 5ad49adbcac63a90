#pragma once

#include "play/referee/match.h"
#include "ui/board/marks.h"
#include "ui/theme/theme.h"

#include <QGraphicsScene>
#include <QVariantAnimation>

namespace puntigato {

/// How a board is drawn.
struct Look {
    const Theme* theme = &Theme::squaredPaper();
    bool patterns = false;   ///< A different stroke for each player.
    bool numbers = true;     ///< Coordinates, or the numbers of free squares.
    bool coordinates = true; ///< Without them their margin stays, so the board does not move when they come.
    bool dice = true;        ///< Room for them, in a game that has them.
    bool fine = false;       ///< Small dots and thin rules, to be drawn on with a pencil.
};

/// What a board shows.
struct BoardState {
    PositionPtr position;
    std::vector<Move> lastTurn{};
    std::optional<Roll> dice{};
    bool inviting = false; ///< A person may move, so the move under the pointer is previewed.
};

/// A square, a line or a box, as a screen reader meets it.
struct BoardPart {
    QString name;
    QRectF area;
    std::optional<Move> move; ///< What pressing it plays.
    QString description{};
};

/// Draws a game's positions and turns the pointer's gestures into moves. It judges none of them.
class BoardScene : public QGraphicsScene {
    Q_OBJECT

public:
    /// The side of a square or a box, in the scene's units.
    static constexpr qreal cell = 100;

    BoardScene(const Setup& setup, const Look& look);

    const BoardState& state() const { return m_state; }
    void setState(BoardState state);
    void setLook(const Look& look);
    const Look& look() const { return m_look; }
    /// For the same seats.
    void setPlayers(const QList<Player>& players);
    /// The view then shows the coordinates on rulers of its own.
    void setZoomed(bool zoomed);
    /// While it picks, the pointer sweeps spots, and the keyboard asks for any spot as it would for a move.
    bool isPicking() const { return m_isPicking; }
    void setPicking(bool picking);
    const Marks& marks() const { return m_marks; }
    void setMarks(const Marks& marks);
    /// Draws a move that is already in the position as if by hand. New input finishes it.
    void animate(Move move);
    bool isAnimating() const { return m_stroke.state() == QAbstractAnimation::Running; }
    /// Rings the taken square or drawn line that an alert speaks of.
    void setAlerted(std::optional<Move> move) { mark(m_alerted, move); }
    /// The keyboard's cursor.
    void setCursor(std::optional<Move> move) { mark(m_cursor, move); }
    void cancelGesture();
    void clearPreview() { mark(m_preview, std::nullopt); }

    void paintPaper(QPainter& painter, const QRectF& area) const;
    /// It may leave out what lies outside `exposed`.
    virtual void paintBoard(QPainter& painter, const QRegion& exposed) const = 0;

    /// Where a click plays the move, or picks the spot.
    virtual QRectF areaOf(Spot spot) const = 0;
    /// Where the value of a free move is written.
    virtual QRectF labelAreaOf(Move move) const = 0;
    /// Of a square or a box, as the coach counts them.
    virtual QPointF centreOfPlace(int place) const = 0;
    /// One arrow key away; the same move at the edge.
    virtual Move neighbour(Move move, QPoint step) const = 0;
    /// There is one for each spot.
    virtual int partCount() const = 0;
    BoardPart part(Spot spot) const;
    /// How many columns and rows have coordinates. Number n stands n cells from the scene's origin.
    virtual BoardSize coordinates() const { return {}; }
    /// Whether dragging from here draws, rather than moving a zoomed board about.
    virtual bool startsStroke(QPointF /*point*/) const { return false; }

signals:
    /// Some may have another name now.
    void partsChanged();
    void moveRequested(puntigato::Move move);
    /// For a gesture that names no move at all.
    void gestureRefused(const puntigato::Refusal& refusal);
    /// While it picks, a press or a drag has come to another spot.
    void spotSwept(puntigato::Spot spot, bool isFirst);
    /// With the right button.
    void spotMarked(puntigato::Spot spot);

protected:
    /// Without what the marks and the picking add.
    virtual BoardPart plainPart(Spot spot) const = 0;
    /// A drag keeps to the kind of spot that it began on, and to the middles of those.
    virtual std::optional<Spot> spotAt(QPointF point, std::optional<QPointF> draggedFrom) const = 0;
    /// Nothing, or what a gesture from one point to another asks for. A click has both alike.
    virtual std::optional<Reading> interpret(QPointF from, QPointF to) const = 0;
    /// All that may look different because this move was played, previewed or ringed.
    virtual QRectF reachOf(Move move) const = 0;
    /// The part of that which shows it to be of the last turn.
    virtual QRectF highlightOf(Move move) const { return reachOf(move); }
    /// Moves whose reach covers all that differs between that position and the one on show.
    virtual std::vector<Move> movesChangedSince(const Position& before) const = 0;
    /// Called for a finished gesture that asked for nothing.
    virtual void onIdleGesture(QPointF /*end*/) {}
    /// Called when what was begun no longer applies.
    virtual void forgetGesture() {}

    const Setup& setup() const { return m_setup; }
    bool isZoomed() const { return m_zoomed; }
    const Theme& theme() const { return *m_look.theme; }
    Pen penOf(Seat seat) const {
        return seat == nobody ? Pen{theme().muted, {}, theme().paper} : m_pens[seat];
    }
    const QString& badgeOf(Seat seat) const { return m_badges[seat]; }
    QColor highlighterOf(std::optional<Seat> seat) const {
        return theme().highlighterUnder(penOf(seat.value_or(0)));
    }
    std::optional<Move> preview() const;
    /// From 0 to 1: how much of this move has been drawn.
    qreal progressOf(Move move) const;
    /// They go under the players' own strokes.
    void paintMarks(QPainter& painter, const QRegion& exposed) const;
    /// The cursor and the alert, which go over everything else.
    void paintRings(QPainter& painter) const;

    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mouseReleaseEvent(QGraphicsSceneMouseEvent* event) override;

private:
    void sweepTo(QPointF point);
    void mark(std::optional<Move>& marker, std::optional<Move> move);
    void repaintAround(Move move);
    void finishAnimation();

    Setup m_setup;
    Look m_look;
    bool m_zoomed = false;
    QList<Pen> m_pens;
    QStringList m_badges;
    BoardState m_state;
    Marks m_marks;
    std::vector<Mark> m_eachMark;
    bool m_isPicking = false;
    std::optional<QPointF> m_pressedAt;
    QPointF m_sweptTo;
    std::vector<Spot> m_swept; ///< Since the press.
    std::optional<Spot> m_marking;
    std::optional<Move> m_preview;
    std::optional<Move> m_alerted;
    std::optional<Move> m_cursor;
    Move m_animated = offBoard;
    QVariantAnimation m_stroke;
};

} // namespace puntigato
