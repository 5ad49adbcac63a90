#pragma once

#include "people/ladder/reaction.h"

#include <QIcon>
#include <QPainter>

namespace puntigato {

/// As large as fits, in the middle of the area.
void drawCat(QPainter& painter, const QRectF& area, Level cat, Mood mood = Mood::Calm);

QIcon iconOf(Level cat, int pixels);

} // namespace puntigato
