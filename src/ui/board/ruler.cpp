#include "ui/board/ruler.h"

#include "ui/board/board_view.h"
#include "ui/theme/drawing.h"

namespace puntigato {

Ruler::Ruler(BoardView& view, Qt::Orientation orientation)
    : QWidget(&view), m_view(view), m_orientation(orientation) {
    setObjectName(orientation == Qt::Horizontal ? "columns" : "rows");
    hide();
}

int Ruler::thickness() const {
    return m_view.fontInfo().pixelSize() * 9 / 4;
}

void Ruler::placeBesideViewport() {
    const QRect board = m_view.viewport()->geometry();
    setGeometry(m_orientation == Qt::Horizontal
                    ? QRect(board.left(), board.top() - thickness(), board.width(), thickness())
                    : QRect(board.left() - thickness(), board.top(), thickness(), board.height()));
    update();
}

void Ruler::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const bool across = m_orientation == Qt::Horizontal;
    QPainter painter(this);
    painter.setPen(theme.border);
    painter.drawLine(across ? rect().bottomLeft() : rect().topRight(), rect().bottomRight());
    const qreal size = 0.6 * thickness();
    const auto [columns, rows] = m_view.board()->coordinateCounts();
    for (int number = 1; number <= (across ? columns : rows); ++number) {
        const QPointF dot = m_view.mapFromScene(QPointF(number, number) * BoardScene::cell);
        const QPointF centre = across ? QPointF(dot.x(), height() / 2.0) : QPointF(width() / 2.0, dot.y());
        if (QRectF(rect()).marginsRemoved(QMarginsF() + 0.65 * size).contains(centre))
            drawCentredText(painter, centre, QString::number(number), size, theme.muted);
    }
}

} // namespace puntigato
