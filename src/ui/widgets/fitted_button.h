#pragma once

#include "ui/theme/drawing.h"

#include <QPushButton>
#include <QStyleOptionButton>
#include <QStylePainter>

namespace puntigato {

/// A button whose text shrinks to fit the button. A long text therefore never widens the button or moves the
/// widgets beside it.
class FittedButton : public QPushButton {
    Q_OBJECT
public:
    using QPushButton::QPushButton;

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    /// Paints the button's contents, by default its text. The painter already has the pen and the font for
    /// the text.
    virtual void paintContents(QPainter& painter, const QRectF& area) const {
        drawFittedText(painter, area, text(), Qt::AlignHCenter);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter painter(this);
        QStyleOptionButton option;
        initStyleOption(&option);
        option.text.clear();
        painter.drawControl(QStyle::CE_PushButton, option);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(property("role") == "primary" ? currentTheme().onAccent : currentTheme().ink);
        const qreal margin = fontInfo().pixelSize() / 2.0;
        paintContents(painter, QRectF(rect()).adjusted(margin, 0, -margin, 0));
    }
};

} // namespace puntigato
