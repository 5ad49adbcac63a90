#include "ui/sheets/page.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace puntigato::page {

QFont fontOf(qreal points, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(qRound(points * pt));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QRectF begin(QPainter& painter, const QPageSize& paper, const QString& title, const QString& aside,
             const QString& paragraph) {
    constexpr qreal margin = 40 * pt;
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(1.0 / pt, 1.0 / pt);
    QRectF space =
        QRectF(QPointF(), paper.size(QPageSize::Point) * pt).adjusted(margin, margin, -margin, -margin);
    const QRectF heading(space.topLeft(), QSizeF(space.width(), 28 * pt));
    painter.setPen(Qt::black);
    painter.setFont(fontOf(20, QFont::Bold));
    painter.drawText(heading, Qt::AlignVCenter, title);
    painter.setFont(fontOf(9));
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight,
                     aside.isEmpty() ? "Puntigato" : aside + " · Puntigato");
    space.setTop(heading.bottom() + 4 * pt);
    if (!paragraph.isEmpty()) {
        QRectF used;
        painter.setFont(fontOf(10));
        painter.drawText(space, Qt::TextWordWrap, paragraph, &used);
        space.setTop(used.bottom());
    }
    return space.adjusted(0, 10 * pt, 0, 0);
}

void paintFrame(QPainter& painter, const QRectF& area) {
    painter.setPen(QPen(Qt::lightGray, 0.6 * pt));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area, 5 * pt, 5 * pt);
}

QByteArray pdfOf(const QPageSize& paper, const QString& title, int pages,
                 const std::function<void(QPainter&, int index)>& paint) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setCreator("Puntigato");
    writer.setResolution(72 * pt);
    writer.setPageLayout(QPageLayout(paper, QPageLayout::Portrait, {}));
    QPainter painter(&writer);
    painter.scale(pt, pt);
    for (int index = 0; index < pages; ++index) {
        if (index > 0)
            writer.newPage();
        painter.save();
        paint(painter, index);
        painter.restore();
    }
    painter.end();
    return buffer.data();
}

} // namespace puntigato::page
