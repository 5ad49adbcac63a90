#pragma once

#include "people/ladder/reaction.h"

#include <QIcon>
#include <QPainter>

namespace puntigato {

/// Draws the face of the cat that stands for a machine level, as large as fits and centred in the area.
void drawCat(QPainter& painter, const QRectF& area, Level cat, Mood mood = Mood::Calm);

QIcon iconOf(Level cat, int pixels);

} // namespace puntigato
