#pragma once

#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QPainter>
#include <QPainterPath>

namespace puntigato {

/// A label that shows a star, followed by the number of stars that a person has earned.
class StarCount : public QLabel {
    Q_OBJECT
public:
    using QLabel::QLabel;

    void setCount(int stars) {
        setNum(stars);
        setIndent(fontMetrics().height());
        setAccessibleName(tr("%n estrella(s)", nullptr, stars));
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QLabel::paintEvent(event);
        QPainter painter(this);
        const qreal side = fontMetrics().height();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(currentTheme().warning, 1));
        painter.setBrush(currentTheme().highlighter);
        painter.drawPath(starPath({0.42 * side, height() / 2.0}, 0.4 * side));
    }
};

} // namespace puntigato
