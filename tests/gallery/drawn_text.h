#pragma once

#include <QImage>
#include <QWidget>

namespace puntigato::test {

/// A piece of text that a widget asked to draw. Positions are in the coordinates of the widget's window.
struct DrawnText {
    const QWidget* widget;
    QString text;
    qreal height;
    QPoint origin; ///< The top left corner of the mask.
    QImage mask;   ///< The text alone, in white on black, with nothing clipping or covering it.
    QRegion clip;
};

/// Paints the widget again and notes every text, whoever draws it: a style, a delegate or a scene.
std::vector<DrawnText> textsDrawnBy(QWidget& widget);

} // namespace puntigato::test
