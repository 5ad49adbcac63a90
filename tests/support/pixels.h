#pragma once

#include <QWidget>

namespace puntigato::test {

/// Cuts the area that the widget covers out of a picture of its whole window.
inline QImage partOf(const QImage& window, const QWidget& widget) {
    return window.copy(QRect(widget.mapTo(widget.window(), QPoint()), widget.size()))
        .convertToFormat(QImage::Format_RGB32);
}

/// A new picture of the widget, cut from a painting of its whole window so that it matches the screen. If the
/// widget were painted alone, a letter that starts beyond its left edge would have a negative position, which
/// Qt may round to a different quarter of a pixel.
inline QImage paintedAfresh(const QWidget& widget) {
    return partOf(widget.window()->grab().toImage(), widget);
}

/// The number of pixels that differ visibly between two pictures of the same size.
inline int pixelsApart(QImage one, QImage other) {
    // Small differences are ignored, because a clipped edge is antialiased a little differently from a whole
    // one.
    constexpr int smoothing = 24;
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
