#include "ui/cats/cat_drawing.h"

#include "ui/cats/coats.h"
#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QPainterPath>

namespace puntigato {

namespace {

// The rectangle that a cat's drawing fits in. The origin is the middle of the face, and the head is 104 units
// wide.
constexpr QRectF bounds(-63, -67, 126, 130);
constexpr QRgb darkInk = 0x1f2636;
constexpr QRgb cream = 0xfffaf0;

void drawShape(QPainter& painter, const QList<QPointF>& corners, const QColor& fill) {
    painter.setBrush(fill);
    painter.drawPolygon(corners);
}

QPainterPath curve(QPointF from, QPointF through, QPointF to) {
    QPainterPath path(from);
    path.quadTo(through, to);
    return path;
}

QPainterPath head() {
    QPainterPath path;
    path.addEllipse({0, 0}, 52, 43);
    return path;
}

void drawWhiskers(QPainter& painter, const QColor& colour) {
    painter.setPen(roundPen(colour, 2.2));
    for (const qreal side : {-1, 1})
        painter.drawLines({QLineF(34 * side, 12, 61 * side, 7), QLineF(34 * side, 20, 60 * side, 25)});
}

void drawFur(QPainter& painter, const CatAppearance& appearance, const QPen& outline, const QColor& ink) {
    const QColor darker = QColor(appearance.fur).darker(160);
    for (const qreal side : {-1, 1}) {
        painter.setPen(outline);
        drawShape(painter, {{46 * side, -8}, {44 * side, -56}, {10 * side, -36}}, appearance.fur);
        painter.setPen(Qt::NoPen);
        drawShape(painter, {{39 * side, -26}, {38 * side, -45}, {23 * side, -36}}, 0xf3a9a4);
    }
    painter.fillPath(head(), QColor(appearance.fur));
    if (appearance.marking == CatAppearance::Marking::Patch) {
        QPainterPath patch;
        patch.addEllipse({30, -18}, 26, 29);
        painter.fillPath(patch & head(), QColor(0xd9925b));
    }
    if (appearance.marking == CatAppearance::Marking::Stripes) {
        painter.setPen(roundPen(darker, 3.4));
        painter.drawLines({QLineF(-12, -40, -12, -28), QLineF(0, -42, 0, -25), QLineF(12, -40, 12, -28),
                           QLineF(-51, -4, -42, -2), QLineF(51, -4, 42, -2)});
    }
    painter.strokePath(head(), outline);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(cream));
    painter.drawEllipse({0, 19}, 21, 15);
    painter.save();
    painter.setClipPath(head(), Qt::IntersectClip);
    drawWhiskers(painter, ink);
    painter.restore();
}

void drawEye(QPainter& painter, QPointF centre, Mood mood, const QColor& ink) {
    if (mood == Mood::Pleased) {
        painter.strokePath(curve(centre + QPointF(-8, 3), centre + QPointF(0, -9), centre + QPointF(8, 3)),
                           roundPen(ink, 3.6));
        return;
    }
    const bool showsWhite = mood != Mood::Calm || ink != darkInk;
    painter.setPen(roundPen(darkInk, 2));
    painter.setBrush(Qt::white);
    if (showsWhite)
        painter.drawEllipse(centre, mood == Mood::Surprised ? 11 : 9, mood == Mood::Surprised ? 12 : 10);
    const QPointF pupil = centre + (mood == Mood::Thinking ? QPointF(-3, -3) : QPointF());
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(darkInk));
    painter.drawEllipse(pupil, 5.5, mood == Mood::Calm ? 7.5 : 6);
    painter.setBrush(Qt::white);
    painter.drawEllipse(pupil + QPointF(2, -3), 2, 2);
}

void drawMouth(QPainter& painter, Mood mood) {
    const QPen pen = roundPen(darkInk, 2.6);
    painter.setPen(roundPen(darkInk, 2));
    drawShape(painter, {{-5, 9}, {5, 9}, {0, 15}}, 0xe0706a);
    if (mood == Mood::Surprised) {
        painter.drawEllipse(QPointF(0, 26), 4.5, 6);
        return;
    }
    if (mood == Mood::Thinking) {
        painter.strokePath(curve({-6, 24}, {1, 21}, {8, 23}), pen);
        return;
    }
    if (mood == Mood::Pleased)
        painter.drawPath(curve({-7, 24}, {0, 39}, {7, 24}));
    for (const qreal side : {-1, 1})
        painter.strokePath(curve({12 * side, 21}, {6 * side, 29}, {0, 17}), pen);
}

void drawAccessory(QPainter& painter, const CatAppearance& appearance, const QColor& ink) {
    using enum CatAppearance::Accessory;
    painter.setPen(roundPen(darkInk, 3));
    painter.setBrush(QColor(appearance.accent));
    switch (appearance.accessory) {
    case None: break;
    case BowTie:
        drawShape(painter, {{-20, 38}, {20, 58}, {20, 38}, {-20, 58}}, appearance.accent);
        painter.drawEllipse({0, 48}, 4, 4);
        break;
    case Ribbon:
        drawShape(painter, {{8, -56}, {42, -26}, {48, -46}, {4, -34}}, appearance.accent);
        painter.drawEllipse({26, -40}, 4, 4);
        break;
    case Scarf: {
        QPainterPath scarf = curve({-34, 34}, {0, 54}, {34, 34});
        scarf.lineTo(0, 61);
        scarf.closeSubpath();
        painter.drawPath(scarf);
        break;
    }
    case Bell: painter.drawEllipse({0, 50}, 9, 9); break;
    case Glasses:
        painter.setPen(roundPen(ink, 3.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse({-21, -4}, 14.5, 14.5);
        painter.drawEllipse({21, -4}, 14.5, 14.5);
        painter.drawLine(-6, -5, 6, -5);
        break;
    case Cap:
        drawShape(painter, {{-32, -49}, {0, -63}, {32, -49}, {15, -42}, {15, -35}, {-15, -35}, {-15, -42}},
                  appearance.accent);
        break;
    case Crown:
        drawShape(painter, {{-19, -38}, {-23, -63}, {-10, -52}, {0, -65}, {10, -52}, {23, -63}, {19, -38}},
                  appearance.accent);
        break;
    }
}

} // namespace

void drawCat(QPainter& painter, const QRectF& area, Level cat, Mood mood) {
    const CatAppearance appearance = appearanceOfCat(cat);
    const Theme& theme = currentTheme();
    const bool isDark = contrastRatio(appearance.fur, darkInk) < 3;
    const QColor ink = isDark ? cream : darkInk;
    const qreal scale = std::min(area.width() / bounds.width(), area.height() / bounds.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-bounds.center());
    drawWhiskers(painter, theme.ink);
    drawFur(painter, appearance, roundPen(isDark ? theme.ink : darkInk, 3.4), ink);
    for (const qreal side : {-1, 1})
        drawEye(painter, {21 * side, -4}, mood, ink);
    drawMouth(painter, mood);
    drawAccessory(painter, appearance, ink);
    painter.restore();
}

QIcon iconOf(Level cat, int pixels) {
    // Drawn at twice the size, so that it is sharp on a high-density screen too.
    QPixmap picture(2 * pixels, 2 * pixels);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawCat(painter, picture.rect(), cat);
    painter.end();
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace puntigato
