#pragma once

#include <QFont>
#include <QPageSize>
#include <QRectF>

#include <functional>

class QPainter;

/// What every printed page shares.
namespace puntigato::page {

// Text is laid out in whole pixels, so the page is drawn in units much finer than a point.
inline constexpr int pt = 8;
inline constexpr qreal gap = 18 * pt;

QFont fontOf(qreal points, QFont::Weight weight = QFont::Normal);

/// Scales the painter to these units, and writes the heading and its paragraph, which may be empty.
/// Returns the room that is left.
QRectF begin(QPainter& painter, const QPageSize& paper, const QString& title, const QString& aside,
             const QString& paragraph);

/// It keeps one board's dots from running into its neighbour's.
void paintFrame(QPainter& painter, const QRectF& area);

/// Vector graphics and real text. `paint` draws each page in points, from its top left corner.
QByteArray pdfOf(const QPageSize& paper, const QString& title, int pages,
                 const std::function<void(QPainter&, int index)>& paint);

} // namespace puntigato::page
