#pragma once

#include "rules/core/move.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

/// The drawing functions that boards, cards and pictures share.
namespace puntigato {

inline QPen roundPen(const QColor& colour, qreal width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Draws a stroke along the path in a player's colour, with round ends. If `pen.outline` is set, the stroke
/// gets a border of that colour.
void drawStroke(QPainter& painter, const QPainterPath& path, const PlayerPen& pen, qreal width);

/// Draws a line in the seat's pattern, which tells players apart without colour. The first seat's pattern is
/// solid.
void drawPatternedLine(QPainter& painter, QLineF line, const PlayerPen& pen, qreal width, Seat seat);

/// Draws a filled circle. If `text` is given, such as a player's mark or initial, it is drawn in the centre.
void drawDisc(QPainter& painter, QPointF centre, qreal radius, const PlayerPen& pen,
              const QString& text = {});

/// Returns a five-pointed star, with one point straight up.
QPainterPath starPath(QPointF centre, qreal radius);

/// Draws a row of three stars, centred in the area. The earned stars are filled and the others are outlines,
/// so colour is not needed to tell them apart.
void drawStars(QPainter& painter, const QRectF& area, int starsEarned);

/// Draws the text so that its letters are centred on `centre`, ignoring the space that the font leaves above
/// and below them. `size` is the font's size in the painter's coordinates.
void drawCentredText(QPainter& painter, QPointF centre, const QString& text, qreal size, const QColor& colour,
                     QFont::Weight weight = QFont::Normal);

/// Draws one line of text in the painter's font. Text that is too wide is shrunk, and elided only if
/// shrinking is not enough.
void drawFittedText(QPainter& painter, const QRectF& area, const QString& text,
                    Qt::Alignment alignment = Qt::AlignLeft);

/// Returns the font with its size multiplied by `factor`, and with the given weight.
QFont scaledFont(QFont font, qreal factor, QFont::Weight weight = QFont::Normal);

QPainterPath pathOf(QLineF line);

} // namespace puntigato
