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

    /// The move that Space would play.
    Move cursorMove() const { return m_cursorMove; }
    void setCursorMove(Move move);
    /// While the cursor is hidden, Space and Enter show it again and play nothing.
    void hideCursor() { setCursorShown(false); }

    /// Turns the scene's picking mode on or off, and resets the cursor if its spot can no longer be chosen.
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
    QRegion m_regionBeingPainted; ///< The region that is being painted, in the scene's units.
    Move m_cursorMove = 0;
    bool m_cursorShown = false;
    qreal m_zoom = 1;
    /// Set while a drag would pan the board: the pointer's last position.
    std::optional<QPoint> m_lastPanPoint;
    bool m_isPanning = false; ///< Whether that drag has gone far enough to count as panning.
};

} // namespace puntigato
