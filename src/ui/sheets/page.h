#pragma once

#include "ui/sheets/sheet.h"

#include <QFont>

/// What every printed page shares.
namespace puntigato::page {

// Text is laid out in whole pixels, so the page is drawn in units much finer than a point.
inline constexpr int pt = 8;
inline constexpr qreal gap = 18 * pt;

QFont fontOf(qreal points, QFont::Weight weight = QFont::Normal);

/// Scales the painter to these units, and writes the heading and its paragraph, which may be empty.
/// Returns the room that is left.
QRectF begin(QPainter& painter, const Sheet& sheet, const QString& title, const QString& aside,
             const QString& paragraph);

/// It keeps one board's dots from running into its neighbour's.
void paintFrame(QPainter& painter, const QRectF& area);

} // namespace puntigato::page
