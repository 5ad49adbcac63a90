#include "ui/theme/drawing.h"

#include <QCache>
#include <QTransform>

#include <array>

namespace puntigato {
namespace {

void drawOutlinedStroke(QPainter& painter, const QPainterPath& path, const PlayerPen& pen, qreal width,
                        qreal outlineWidth) {
    if (pen.outline)
        painter.strokePath(path, roundPen(*pen.outline, width + 0.8 * outlineWidth));
    painter.strokePath(path, roundPen(pen.fill, pen.outline ? width - 1.2 * outlineWidth : width));
}

// Text is laid out at this size and then scaled by the painter, since a font's pixel size must be a whole
// number.
constexpr int layoutFontPixelSize = 100;

/// The font for a board's letters and numbers.
QFont letterFont(QFont font, QFont::Weight weight) {
    font.setPixelSize(layoutFontPixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

/// Returns a rectangle that is as wide as the text, and only as tall as its letters. The result is cached,
/// since painting a board measures the same few texts hundreds of times.
QRectF textExtentOf(const QFont& font, const QString& text) {
    static QCache<QString, QRectF> known(256);
    const QString key = font.family() + QString::number(font.weight()) + ' ' + text;
    if (const QRectF* extent = known.object(key))
        return *extent;
    const QFontMetricsF metrics(font);
    const QRectF ink = metrics.tightBoundingRect(text);
    const QRectF extent(0, ink.top(), metrics.horizontalAdvance(text), ink.height());
    known.insert(key, new QRectF(extent));
    return extent;
}

/// The pattern in which one player's lines are drawn, such as double or zigzag. `strokes` are the parts of a
/// sample line from (0, 0) to (100, 0). `relativeWidth` is their width divided by the width of a solid line.
struct LinePattern {
    QList<QPolygonF> strokes;
    qreal relativeWidth;
};

QPolygonF horizontalStroke(qreal from, qreal to, qreal y = 0) {
    return QList<QPointF>{{from, y}, {to, y}};
}

QPolygonF crossStrokeAt(qreal x) {
    return QList<QPointF>{{x, -10}, {x, 10}};
}

const LinePattern& linePatternOf(Seat seat) {
    static const std::array<LinePattern, 6> patterns{{
        {{horizontalStroke(0, 100)}, 1},
        {{horizontalStroke(0, 100, -5.5), horizontalStroke(0, 100, 5.5)}, 0.5},
        {{QList<QPointF>{{0, 0}, {14, 0}, {23, -7}, {36, 7}, {50, -7}, {64, 7}, {77, -7}, {86, 0}, {100, 0}}},
         0.7},
        {{horizontalStroke(0, 38), horizontalStroke(62, 100)}, 1.1},
        {{horizontalStroke(22, 22.5), horizontalStroke(40.5, 41), horizontalStroke(59, 59.5),
          horizontalStroke(77.5, 78)},
         1.35},
        {{horizontalStroke(0, 100), crossStrokeAt(30), crossStrokeAt(50), crossStrokeAt(70)}, 0.65},
    }};
    return patterns.at(seat);
}

} // namespace

void drawStroke(QPainter& painter, const QPainterPath& path, const PlayerPen& pen, qreal width) {
    drawOutlinedStroke(painter, path, pen, width, width / 4);
}

void drawPatternedLine(QPainter& painter, QLineF line, const PlayerPen& pen, qreal width, Seat seat) {
    const LinePattern& pattern = linePatternOf(seat);
    QPainterPath path;
    for (const QPolygonF& stroke : pattern.strokes)
        path.addPolygon(stroke);
    const auto place = QTransform::fromTranslate(line.x1(), line.y1())
                           .rotate(-line.angle())
                           .scale(line.length() / 100, width / 10);
    drawOutlinedStroke(painter, place.map(path), pen, width * pattern.relativeWidth, width / 4);
}

void drawDisc(QPainter& painter, QPointF centre, qreal radius, const PlayerPen& pen, const QString& text) {
    const qreal outlineWidth = pen.outline ? std::max(1.0, radius * 0.09) : 0;
    painter.setPen(pen.outline ? QPen(*pen.outline, outlineWidth) : QPen(Qt::NoPen));
    painter.setBrush(pen.fill);
    painter.drawEllipse(centre, radius - outlineWidth / 2, radius - outlineWidth / 2);
    if (text.isEmpty())
        return;
    const qreal ems = std::max(1.0, textExtentOf(letterFont(painter.font(), QFont::Bold), text).width() /
                                        layoutFontPixelSize);
    drawCentredText(painter, centre, text, radius * std::min(1.15, 1.45 / ems), pen.text, QFont::Bold);
}

QPainterPath starPath(QPointF centre, qreal radius) {
    QPolygonF corners;
    for (int corner = 0; corner < 10; ++corner)
        corners << centre + QLineF::fromPolar(corner % 2 == 0 ? radius : radius / 2, 90 + 36 * corner).p2();
    QPainterPath star;
    star.addPolygon(corners);
    star.closeSubpath();
    return star;
}

void drawStars(QPainter& painter, const QRectF& area, int starsEarned) {
    const Theme& theme = currentTheme();
    const qreal radius = std::min(area.height() / 2, area.width() / 6.8);
    QColor faint = theme.muted;
    faint.setAlphaF(0.55F);
    for (int index = 0; index < 3; ++index) {
        const QPainterPath star =
            starPath(area.center() + QPointF((index - 1) * 2.25 * radius, radius / 10), radius);
        if (index < starsEarned)
            painter.fillPath(star, QColor(0xf4b41a));
        painter.strokePath(
            star, roundPen(index < starsEarned ? QColor(0xa06a00) : faint, std::max(1.0, radius / 9)));
    }
}

void drawCentredText(QPainter& painter, QPointF centre, const QString& text, qreal size, const QColor& colour,
                     QFont::Weight weight) {
    const QFont font = letterFont(painter.font(), weight);
    painter.save();
    painter.translate(centre);
    painter.scale(size / layoutFontPixelSize, size / layoutFontPixelSize);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(-textExtentOf(font, text).center(), text);
    painter.restore();
}

void drawFittedText(QPainter& painter, const QRectF& area, const QString& text, Qt::Alignment alignment) {
    constexpr int minFontPixels = 10;
    QFont font = painter.font();
    int pixels = font.pixelSize() > 0 ? font.pixelSize() : QFontInfo(font).pixelSize();
    const int smallest = std::max(minFontPixels, pixels * 6 / 10);
    const auto fits = [&] { return QFontMetricsF(font).horizontalAdvance(text) <= area.width(); };
    QString shown = text;
    while (!fits()) {
        if (pixels <= smallest) {
            font.setBold(false);
            shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width() + 1);
            break;
        }
        font.setPixelSize(--pixels);
    }
    painter.save();
    painter.setFont(font);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.drawText(
        area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip, shown);
    painter.restore();
}

QFont scaledFont(QFont font, qreal factor, QFont::Weight weight) {
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * factor));
    font.setWeight(weight);
    return font;
}

QPainterPath pathOf(QLineF line) {
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    return path;
}

} // namespace puntigato
