#pragma once

#include "ui/board/board_scene.h"

#include <QGraphicsView>

#include <array>
#include <memory>

namespace puntigato {

class Ruler;

/// Shows a BoardScene: scales it to fit, zooms and pans it, and moves a cursor over it with the keyboard.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    /// Null until `setBoard` is first called.
    BoardScene* board() const { return m_board.get(); }
    void setBoard(std::unique_ptr<BoardScene> board);

    /// The move under the keyboard cursor, which Space or Enter plays.
    Move cursorMove() const { return m_cursorMove; }
    void setCursorMove(Move move);
    /// Hides the keyboard cursor. The next press of Space or Enter then only shows the cursor again, and
    /// plays no move.
    void hideCursor() { setCursorShown(false); }

    /// Turns picking mode (see `BoardScene::isPickingSpots`) on or off. If the keyboard cursor is on a box
    /// when the mode ends, the cursor goes back to the first move.
    void setPickingSpots(bool picking);

    /// A zoom of 1 shows the whole board, and is the minimum.
    qreal zoom() const { return m_zoom; }
    void setZoom(qreal zoom);
    void zoomBy(int steps);
    /// Pans a zoomed board until the move is in sight.
    void panToMove(Move move);

signals:
    void boardReplaced();
    /// Forwards `BoardScene::spotNamesChanged` from the current scene.
    void spotNamesChanged();
    /// The keyboard cursor has moved, or the board has gained the focus.
    void cursorMoved();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& area) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void updateScale();
    void placeRulers();
    void setCursorShown(bool shown);
    void zoomAround(QPointF viewportPoint, qreal zoom);
    void panBy(QPoint pixels);

    std::unique_ptr<BoardScene> m_board;
    std::array<Ruler*, 2> m_rulers;
    QRegion m_regionBeingPainted; ///< The region of the current paint event, in scene coordinates.
    Move m_cursorMove = 0;
    bool m_isCursorShown = false;
    qreal m_zoom = 1;
    /// The pointer's last position during a drag that may pan the board. Empty if the last mouse press cannot
    /// start a pan.
    std::optional<QPoint> m_lastPanPoint;
    bool m_isPanning = false; ///< Whether the current drag has gone far enough to count as panning.
};

} // namespace puntigato
