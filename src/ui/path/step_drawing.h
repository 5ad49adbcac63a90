#pragma once

#include "study/course/knowledge.h"

class QPainter;
class QRectF;

namespace puntigato {

/// A step as one person sees it.
struct StepFace {
    static StepFace of(const Step& step, const Knowledge& knowledge);

    const Step* step;
    int stars = 0;
    bool isNext = false;
};

/// Its picture in a circle, with its stars and its title under that. `em` is the size of the page's text.
void drawStep(QPainter& painter, const QRectF& area, const StepFace& face, qreal em);
/// The dots that join the circles of the steps in those two areas.
void drawTrail(QPainter& painter, const QRectF& from, const QRectF& to, qreal em);

} // namespace puntigato
