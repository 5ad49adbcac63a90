#include "ui/board/board_view.h"

#include "ui/board/ruler.h"

#include <QApplication>
#include <QGestureEvent>
#include <QMouseEvent>
#include <QScrollBar>

#include <cmath>

namespace puntigato {
namespace {

constexpr qreal zoomFactorPerStep = 1.25;

QPoint directionOfArrowKey(int key) {
    switch (key) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

} // namespace

BoardView::BoardView(QWidget* parent)
    : QGraphicsView(parent), m_rulers{new Ruler(*this, Qt::Horizontal), new Ruler(*this, Qt::Vertical)} {
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setMouseTracking(true);
    setAcceptDrops(false); // The main window handles dropped files.
    setResizeAnchor(AnchorViewCenter);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent); // The paper background covers the whole viewport.
    viewport()->grabGesture(Qt::PinchGesture);
    // Repaint everything on a scroll. By default Qt shifts the old pixels, which on X11 can leave pieces of
    // the board out of place.
    for (const QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        for (const QWidget* moved : QWidgetList{viewport(), m_rulers[0], m_rulers[1]})
            connect(bar, &QScrollBar::valueChanged, moved, qOverload<>(&QWidget::update));
}

BoardView::~BoardView() = default;

void BoardView::setBoard(std::unique_ptr<BoardScene> board) {
    setScene(board.get());
    m_board = std::move(board);
    connect(m_board.get(), &BoardScene::spotNamesChanged, this, &BoardView::spotNamesChanged);
    m_cursorMove = 0;
    setCursorShown(false);
    setZoom(1);
    emit boardReplaced();
}

void BoardView::setCursorMove(Move move) {
    m_cursorMove = move;
    setCursorShown(true);
    panToMove(move);
    emit cursorMoved();
}

void BoardView::setPickingSpots(bool picking) {
    m_board->setPickingSpots(picking);
    // The cursor was on a box, which can be chosen only in picking mode.
    if (m_board->spotInfo(m_cursorMove).move != m_cursorMove) {
        m_cursorMove = 0;
        setCursorShown(false);
    }
}

void BoardView::setZoom(qreal zoom) {
    if (!m_board)
        return;
    constexpr qreal minCellsInSight = 4;
    const QRectF area = m_board->sceneRect();
    m_zoom = std::clamp(
        zoom, 1.0,
        std::max(1.0, std::max(area.width(), area.height()) / (minCellsInSight * BoardScene::cell)));
    const auto policy = m_zoom > 1 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff;
    setHorizontalScrollBarPolicy(policy);
    setVerticalScrollBarPolicy(policy);
    updateScale();
}

void BoardView::zoomBy(int steps) {
    setZoom(m_zoom * std::pow(zoomFactorPerStep, steps));
}

void BoardView::panToMove(Move move) {
    if (m_zoom > 1)
        ensureVisible(m_board->areaOf(move));
}

bool BoardView::viewportEvent(QEvent* event) {
    if (m_board && event->type() == QEvent::Leave)
        m_board->clearPreview();
    if (auto* gestures = dynamic_cast<QGestureEvent*>(event); gestures && m_board) {
        if (const auto* pinch = qobject_cast<QPinchGesture*>(gestures->gesture(Qt::PinchGesture))) {
            m_board->cancelGesture();
            zoomAround(viewport()->mapFromGlobal(pinch->centerPoint()), m_zoom * pinch->scaleFactor());
            return true;
        }
    }
    if (const auto* touchpad = dynamic_cast<QNativeGestureEvent*>(event);
        touchpad && touchpad->gestureType() == Qt::ZoomNativeGesture && m_board) {
        m_board->cancelGesture();
        zoomAround(viewport()->mapFromGlobal(touchpad->globalPosition()), m_zoom * (1 + touchpad->value()));
        return true;
    }
    return QGraphicsView::viewportEvent(event);
}

// Saves the exact region to repaint, for `drawBackground` to use. QGraphicsView passes that function only one
// rectangle around everything that changed. For two moves that are far apart, the rectangle would cover most
// of the board.
void BoardView::paintEvent(QPaintEvent* event) {
    m_regionBeingPainted = {};
    for (const QRect& part : event->region())
        m_regionBeingPainted += mapToScene(part.adjusted(-1, -1, 1, 1)).boundingRect().toAlignedRect();
    QGraphicsView::paintEvent(event);
}

void BoardView::drawBackground(QPainter* painter, const QRectF& area) {
    if (!m_board)
        return;
    m_board->paintPaperBackground(*painter, area);
    m_board->paintBoard(*painter, m_regionBeingPainted);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    updateScale();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const QPoint step = directionOfArrowKey(event->key());
    const bool isPlayKey =
        event->key() == Qt::Key_Space || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!m_board || (step.isNull() && !isPlayKey) ||
        (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event->ignore();
        return;
    }
    if (!isPlayKey)
        setCursorMove(m_board->neighbouringMove(m_cursorMove, step));
    // A hidden cursor is shown first, so that nobody plays a move that they cannot see.
    else if (!m_isCursorShown)
        setCursorMove(m_cursorMove);
    else if (!event->isAutoRepeat())
        emit m_board->moveRequested(m_cursorMove);
}

void BoardView::focusInEvent(QFocusEvent* event) {
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_isCursorShown = true;
    setCursorShown(m_isCursorShown);
    // The signal is queued, so that a screen reader announces the board first and the cursor's spot last.
    QMetaObject::invokeMethod(this, &BoardView::cursorMoved, Qt::QueuedConnection);
}

void BoardView::focusOutEvent(QFocusEvent* /*event*/) {
    if (m_board)
        m_board->setCursor(std::nullopt);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    setCursorShown(false);
    const bool mayPan = m_zoom > 1 && (event->button() != Qt::LeftButton ||
                                       !m_board->dragDrawsLineFrom(mapToScene(event->pos())));
    m_lastPanPoint = mayPan ? std::optional(event->pos()) : std::nullopt;
    m_isPanning = false;
    QGraphicsView::mousePressEvent(event);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (m_lastPanPoint && event->buttons() != Qt::NoButton) {
        m_isPanning = m_isPanning || (event->pos() - *m_lastPanPoint).manhattanLength() >
                                         2 * QApplication::startDragDistance();
        if (m_isPanning) {
            m_board->cancelGesture();
            panBy(std::exchange(*m_lastPanPoint, event->pos()) - event->pos());
            return;
        }
    }
    QGraphicsView::mouseMoveEvent(event);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        zoomAround(event->position(),
                   m_zoom * std::pow(zoomFactorPerStep,
                                     event->angleDelta().y() / qreal{QWheelEvent::DefaultDeltasPerStep}));
    else if (m_zoom > 1)
        QGraphicsView::wheelEvent(event);
}

// The scale is computed here and not by `QGraphicsView::fitInView`. That function can make the scroll bars
// appear or disappear, which resizes the view and so calls the function again.
void BoardView::updateScale() {
    if (!m_board)
        return;
    const QSizeF room = contentsRect().size().shrunkBy({1, 1, 1, 1});
    const QSizeF needed = m_board->sceneRect().size();
    const qreal scale =
        m_zoom * std::max(0.01, std::min(room.width() / needed.width(), room.height() / needed.height()));
    setTransform(QTransform::fromScale(scale, scale));
    placeRulers();
}

void BoardView::placeRulers() {
    const bool wanted = m_zoom > 1 && m_board->coordinateCounts() != BoardSize();
    const int margin = wanted ? m_rulers.front()->thickness() : 0;
    m_board->setZoomed(wanted);
    if (viewportMargins().left() != margin)
        setViewportMargins(margin, margin, 0, 0);
    for (Ruler* ruler : m_rulers) {
        ruler->setVisible(wanted);
        ruler->placeBesideViewport();
    }
}

void BoardView::setCursorShown(bool shown) {
    m_isCursorShown = shown;
    if (m_board)
        m_board->setCursor(shown ? std::optional(m_cursorMove) : std::nullopt);
}

void BoardView::zoomAround(QPointF viewportPoint, qreal zoom) {
    const QPointF fixed = mapToScene(viewportPoint.toPoint());
    // The point is kept relative to the whole view, since zooming may show or hide the rulers, which shifts
    // the viewport.
    const QPoint inView = viewportPoint.toPoint() + viewport()->pos();
    setZoom(zoom);
    panBy(mapFromScene(fixed) + viewport()->pos() - inView);
}

void BoardView::panBy(QPoint pixels) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

} // namespace puntigato
