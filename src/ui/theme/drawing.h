#pragma once

#include "rules/core/move.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

/// The pen strokes that boards, cards and pictures share.
namespace puntigato {

/// With round ends, and the pen's outline if it has one.
void drawStroke(QPainter& painter, const QPainterPath& path, const Pen& pen, qreal width);

/// The pattern that tells a seat's lines from the others' without colour. The first seat's is solid.
void drawPatternedLine(QPainter& painter, QLineF line, const Pen& pen, qreal width, Seat seat);

/// A circle with a mark or an initial in it.
void drawDisc(QPainter& painter, QPointF centre, qreal radius, const Pen& pen, const QString& text = {});

/// Five points, the first straight up.
QPainterPath starAt(QPointF centre, qreal radius);

/// A row of three in the middle of the area. Those that are earned are filled, so colour is not needed to
/// tell.
void drawStars(QPainter& painter, const QRectF& area, int earned);

/// Centred on the letters themselves, and not on the room that the font keeps around them.
void drawCentredText(QPainter& painter, QPointF centre, const QString& text, qreal size, const QColor& colour,
                     QFont::Weight weight = QFont::Normal);

/// One line, in the painter's font, made smaller to fit and elided only when that is not enough.
void drawFittedText(QPainter& painter, const QRectF& area, const QString& text,
                    Qt::Alignment alignment = Qt::AlignLeft);

QFont resized(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

QPainterPath pathOf(QLineF line);

} // namespace puntigato
