#pragma once

#include "study/course/knowledge.h"

class QPainter;
class QRectF;

namespace puntigato {

/// A step of the path, with one person's progress on it.
struct StepStatus {
    static StepStatus of(const Step& step, const Knowledge& knowledge);

    const Step* step;
    int starsEarned = 0;
    bool isNextStep = false; ///< Whether this is the step that the person should do next.
};

/// Draws the step's picture in a circle, with its stars and its title below. `em` is the pixel size of the
/// page's font.
void drawStep(QPainter& painter, const QRectF& area, const StepStatus& status, qreal em);
/// Draws the dotted line between the circles of two steps, given the areas that were passed to `drawStep`.
void drawLineBetweenSteps(QPainter& painter, const QRectF& from, const QRectF& to, qreal em);

} // namespace puntigato
