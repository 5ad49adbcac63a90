#pragma once

#include <QImage>
#include <QWidget>

namespace puntigato::test {

/// A run of letters that some widget set out to draw, in its window's coordinates.
struct DrawnText {
    const QWidget* widget;
    QString text;
    qreal height;
    QPoint origin; ///< Of the mask.
    QImage mask;   ///< How much ink each pixel should get, were nothing in the way.
    QRegion clip;
};

/// Paints the widget again and notes every text, whoever draws it: a style, a delegate or a scene.
std::vector<DrawnText> textsDrawnBy(QWidget& widget);

} // namespace puntigato::test
