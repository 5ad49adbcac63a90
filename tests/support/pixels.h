#pragma once

#include <QWidget>

namespace puntigato::test {

/// The part of a picture of its whole window that a widget covers.
inline QImage partOf(const QImage& window, const QWidget& widget) {
    return window.copy(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()))
        .convertToFormat(QImage::Format_RGB32);
}

/// The whole window is painted, as it is on screen. In a picture of the widget alone, a letter that
/// starts beyond the left edge has a negative position, which Qt may round to another quarter pixel.
inline QImage paintedAfresh(const QWidget& widget) {
    return partOf(widget.window()->grab().toImage(), widget);
}

/// In how many pixels two pictures of one size differ visibly.
inline int pixelsApart(QImage one, QImage other) {
    constexpr int smoothing = 24; // A clipped edge is not antialiased quite as a whole one is.
    one.convertTo(QImage::Format_Grayscale8);
    other.convertTo(QImage::Format_Grayscale8);
    int apart = 0;
    for (int y = 0; y < one.height(); ++y) {
        const uchar* here = one.constScanLine(y);
        const uchar* there = other.constScanLine(y);
        for (int x = 0; x < one.width(); ++x)
            apart += std::abs(here[x] - there[x]) > smoothing ? 1 : 0;
    }
    return apart;
}

} // namespace puntigato::test
