#include "ui/widgets/fitted_label.h"

#include "ui/theme/drawing.h"

namespace puntigato {

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::setDot(std::optional<Rgb> colour) {
    m_dot = colour;
    update();
}

QSize FittedLabel::sizeHint() const {
    ensurePolished();
    return QSize(0, fontMetrics().height()).grownBy(contentsMargins());
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF area = contentsRect();
    if (m_dot) {
        const qreal radius = fontInfo().pixelSize() * 0.36;
        drawDisc(painter, {area.left() + 1.9 * radius, area.center().y() + 1}, radius,
                 currentTheme().pen(*m_dot));
        area.setLeft(area.left() + 4 * radius);
    }
    painter.setPen(palette().color(foregroundRole()));
    drawFittedText(painter, area, text(), alignment() & Qt::AlignHorizontal_Mask);
}

} // namespace puntigato
