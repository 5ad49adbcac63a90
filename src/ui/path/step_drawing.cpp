#include "ui/path/step_drawing.h"

#include "ui/board/board_picture.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace puntigato {
namespace {

// An em is the pixel size of the font.
constexpr qreal starsHeightInEms = 1.15;
constexpr qreal titleHeightInEms = 1.3;

QRectF stepCircleIn(const QRectF& area, qreal em) {
    const qreal side =
        std::min(area.width() - em, area.height() - (starsHeightInEms + titleHeightInEms + 0.7) * em);
    return {area.center().x() - side / 2, area.top() + 0.35 * em, side, side};
}

void drawPictureOf(QPainter& painter, const QRectF& circle, const StepStatus& status) {
    const Theme& theme = currentTheme();
    const qreal margin = 0.12 * circle.width();
    const QRectF inside = circle.adjusted(margin, margin, -margin, -margin);
    if (status.step->kind == Step::Kind::Duel) {
        drawCat(painter, inside, status.step->chapter->cat,
                status.starsEarned > 0 ? Mood::Pleased : Mood::Calm);
        return;
    }
    if (status.step->kind == Step::Kind::Round) {
        drawCentredText(painter, circle.center(), "?", 0.5 * circle.height(), theme.accent, QFont::Bold);
        return;
    }
    const Exercise& first = status.step->unit()->exercises.front();
    QPainterPath frame;
    frame.addEllipse(circle);
    painter.save();
    painter.setClipPath(frame, Qt::IntersectClip);
    painter.fillPath(frame, theme.paper);
    paintBoardPicture(painter, inside, first.setup(), {first.position()},
                      {.theme = &theme, .numbers = false, .dice = false});
    painter.restore();
}

} // namespace

StepStatus StepStatus::of(const Step& step, const Knowledge& knowledge) {
    return {&step, knowledge.starsOf(step), knowledge.next(step.chapter->path) == &step};
}

void drawStep(QPainter& painter, const QRectF& area, const StepStatus& status, qreal em) {
    const Theme& theme = currentTheme();
    const QRectF circle = stepCircleIn(area, em);
    const QFont usualFont = painter.font();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.card);
    painter.drawEllipse(circle);
    drawPictureOf(painter, circle, status);
    painter.setPen(status.isNextStep ? QPen(theme.accent, em / 4) : QPen(theme.border, em / 10));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(circle);

    const QRectF stars(area.left(), circle.bottom() + 0.25 * em, area.width(), starsHeightInEms * em);
    if (status.starsEarned > 0)
        drawStars(painter, stars, status.starsEarned);
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(usualFont, 0.88, status.isNextStep ? QFont::Bold : QFont::Normal));
    drawFittedText(painter,
                   {area.left() + 0.2 * em, status.starsEarned > 0 ? stars.bottom() : stars.top() + 0.2 * em,
                    area.width() - 0.4 * em, titleHeightInEms * em},
                   status.step->title(), Qt::AlignHCenter);
    painter.setFont(usualFont);
}

void drawLineBetweenSteps(QPainter& painter, const QRectF& from, const QRectF& to, qreal em) {
    const QRectF first = stepCircleIn(from, em);
    QPen dots(currentTheme().border, em / 3.5, Qt::SolidLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 2.2});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(dots);
    painter.drawLine(QLineF(first.right() + em / 2, first.center().y(), stepCircleIn(to, em).left() - em / 3,
                            first.center().y()));
}

} // namespace puntigato
