#include "ui/widgets/fitted_label.h"

#include "ui/theme/drawing.h"

#include <QResizeEvent>

namespace puntigato {

FittedLabel::FittedLabel(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FittedLabel::setText(const QString& text) {
    if (text != this->text())
        update();
    QLabel::setText(text);
}

void FittedLabel::setDotColour(std::optional<Rgb> colour) {
    if (std::exchange(m_dotColour, colour) != colour)
        update();
}

QSize FittedLabel::sizeHint() const {
    ensurePolished();
    return QSize(0, std::max(fontMetrics().height(), wrappedHeight())).grownBy(contentsMargins());
}

void FittedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect area = textArea();
    if (m_dotColour) {
        const qreal radius = (area.left() - contentsRect().left()) / 3.1;
        drawDisc(painter, {area.left() - 2.1 * radius, QRectF(area).center().y() + 1}, radius,
                 currentTheme().pen(*m_dotColour));
    }
    painter.setPen(palette().color(foregroundRole()));
    if (wrappedHeight() == 0) {
        drawFittedText(painter, area, text(), alignment() & Qt::AlignHorizontal_Mask);
        return;
    }
    painter.setFont(wrappedFont());
    painter.drawText(area, Qt::TextWordWrap | Qt::AlignVCenter, text());
}

void FittedLabel::resizeEvent(QResizeEvent* event) {
    // The call is queued, because the layout would ignore a new size hint while it is resizing the label.
    if (wordWrap() && event->size().width() != event->oldSize().width())
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
}

QRect FittedLabel::textArea() const {
    return contentsRect().adjusted(m_dotColour ? qRound(fontInfo().pixelSize() * 1.12) : 0, 0, 0, 0);
}

QFont FittedLabel::wrappedFont() const {
    return scaledFont(font(), 0.7, font().weight());
}

int FittedLabel::wrappedHeight() const {
    if (!wordWrap() || !isVisible() || fontMetrics().horizontalAdvance(text()) * 0.7 <= textArea().width())
        return 0;
    return QFontMetrics(wrappedFont()).boundingRect(textArea(), Qt::TextWordWrap, text()).height();
}

} // namespace puntigato
