#pragma once

#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QPainter>

namespace puntigato {

/// Base class of the buttons that paint a picture on a rounded card. The card has a thick border while it has
/// the focus, and is tinted under the pointer.
class Tile : public QAbstractButton {
    Q_OBJECT
public:
    explicit Tile(QWidget* parent) : QAbstractButton(parent) {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    /// Paints the rounded card. `isNext` gives it a border in the accent colour, which marks the tile as the
    /// user's next thing to do.
    void paintBackground(QPainter& painter, const QColor& fill, const QColor& border, bool isNext) const {
        const Theme& theme = currentTheme();
        const qreal em = fontInfo().pixelSize();
        const qreal rim = hasFocus() || isNext ? em / 5 : 1;
        const QColor edge = isNext ? theme.accent : border;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hasFocus() ? theme.ink : edge, rim));
        painter.setBrush(underMouse() || isDown()
                             ? QColor(mixColours(rgbOf(theme.card), rgbOf(theme.accent), 0.12))
                             : fill);
        painter.drawRoundedRect(QRectF(rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), 0.8 * em,
                                0.8 * em);
    }
};

} // namespace puntigato
