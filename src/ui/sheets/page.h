#pragma once

#include <QFont>
#include <QPageSize>
#include <QRectF>

#include <functional>

class QPainter;

/// The units, fonts and heading that all printed pages share.
namespace puntigato::page {

// The number of drawing units in a typographic point. Qt lays text out in whole pixels, so pages are drawn in
// units much finer than a point.
inline constexpr int pt = 8;
/// The usual space between two parts of a page.
inline constexpr qreal gap = 18 * pt;

QFont fontOf(qreal points, QFont::Weight weight = QFont::Normal);

/// Begins a page. It scales the painter from points to drawing units, and writes the title, `aside` in small
/// type at the right, and `paragraph` below them. `aside` and `paragraph` may be empty. Returns the area that
/// is left for the content.
QRectF begin(QPainter& painter, const QPageSize& paper, const QString& title, const QString& aside,
             const QString& paragraph);

/// Draws a light frame, which keeps the dots of one board apart from the dots of the next board.
void paintFrame(QPainter& painter, const QRectF& area);

/// Makes a PDF with vector graphics and real text. `paint` is called for each page, with a painter whose unit
/// is the point and whose origin is the page's top left corner.
QByteArray pdfOf(const QPageSize& paper, const QString& title, int pages,
                 const std::function<void(QPainter&, int index)>& paint);

} // namespace puntigato::page
