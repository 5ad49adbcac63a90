#include "ui/board/marks.h"

#include "ui/board/board_scene.h"
#include "ui/theme/drawing.h"

namespace puntigato {
namespace {

QColor tint(const Theme& theme, const QColor& colour, double strength) {
    return mix(rgbOf(theme.paper), rgbOf(colour), strength);
}

/// A tube through its boxes, with their number in the middle one. A loop's outline is dashed.
void paintRun(QPainter& painter, const BoardScene& scene, const Theme& theme, const coach::Run& run) {
    QPainterPath spine(scene.centreOfPlace(run.boxes.front()) - QPointF(0.1, 0));
    for (const int box : run.boxes)
        spine.lineTo(scene.centreOfPlace(box));
    if (run.isLoop)
        spine.closeSubpath();
    const QColor colour = run.isLong() ? theme.warning : theme.muted;
    QPainterPathStroker tube(QPen(colour, 50, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    tube.setCurveThreshold(0.05);
    painter.setPen(QPen(colour, run.isLong() ? 3 : 1.5, run.isLoop ? Qt::DashLine : Qt::SolidLine));
    painter.setBrush(tint(theme, colour, run.isLong() ? 0.18 : 0.06));
    painter.drawPath(tube.createStroke(spine).simplified());
    drawCentredText(painter, scene.centreOfPlace(run.boxes[run.boxes.size() / 2]),
                    QString::number(run.boxes.size()), 34, theme.ink,
                    run.isLong() ? QFont::Bold : QFont::Normal);
}

void paintSafeLine(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QPointF half = area.width() > area.height() ? QPointF(27, 0) : QPointF(0, 27);
    painter.setPen(QPen(theme.good, 6, Qt::DotLine, Qt::RoundCap));
    painter.drawLine(area.center() - half, area.center() + half);
}

} // namespace

Marks Marks::of(const coach::Hint& hint, bool withMove) {
    Marks marks{hint.reason.places, hint.reason.spared};
    if (withMove)
        marks.suggested = {hint.move};
    return marks;
}

Marks Marks::of(const coach::Slip& slip, Move move) {
    return {.lost = slip.places, .faulty = move};
}

void paintMarks(QPainter& painter, const BoardScene& scene, const Theme& theme) {
    const Marks& marks = scene.marks();
    const auto frame = [&](const QRectF& area, const QColor& colour, double strength, qreal width,
                           Qt::PenStyle style) {
        painter.setPen(QPen(colour, width, style));
        painter.setBrush(tint(theme, colour, strength));
        painter.drawRoundedRect(area, 12, 12);
    };
    const auto around = [&](int place) {
        return QRectF(-36, -36, 72, 72).translated(scene.centreOfPlace(place));
    };
    for (const int place : marks.places)
        frame(around(place), theme.good, 0.2, 1.2, Qt::SolidLine);
    for (const int place : marks.lost)
        frame(around(place), theme.alert, 0.14, 1.6, Qt::DashLine);
    if (marks.chains) {
        painter.setPen(QPen(theme.warning, 3, Qt::DotLine, Qt::RoundCap));
        painter.setBrush(Qt::NoBrush);
        for (const int box : marks.chains->offered)
            painter.drawEllipse(scene.centreOfPlace(box), 22, 22);
        for (const coach::Run& run : marks.chains->runs)
            paintRun(painter, scene, theme, run);
        for (const Move line : marks.chains->safeLines)
            paintSafeLine(painter, scene.areaOf(line), theme);
    }
    for (const Move move : marks.suggested)
        frame(scene.areaOf(move), theme.good, 0.45, 4, Qt::SolidLine);
    if (marks.faulty)
        frame(scene.areaOf(*marks.faulty), theme.alert, 0.25, 3.5, Qt::DotLine);
}

} // namespace puntigato
