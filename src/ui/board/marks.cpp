#include "ui/board/marks.h"

#include "engine/coach/dots/contrast.h"
#include "study/coach/tutor.h"
#include "ui/board/board_scene.h"
#include "ui/theme/drawing.h"

#include <algorithm>

namespace puntigato {
namespace {

using enum MarkShape::Kind;

/// Fills the shape and draws its outline. A dashed outline is first turned into a path, which is then filled.
/// Stroking it directly would go wrong, because QPainter shifts the dashes when it repaints only part of a
/// stroke.
void drawShape(QPainter& painter, const QPainterPath& shape, const QPen& pen, const QBrush& brush = {}) {
    painter.fillPath(shape, brush);
    if (pen.style() == Qt::SolidLine)
        painter.strokePath(shape, pen);
    else
        painter.fillPath(QPainterPathStroker(pen).createStroke(shape), pen.brush());
}

QColor paperTintedWith(const Theme& theme, const QColor& colour, double strength) {
    return mixColours(rgbOf(theme.paper), rgbOf(colour), strength);
}

/// The outline of a thick line through the centres of the run's boxes. For a loop the line is closed.
QPainterPath outlineAroundRun(const BoardScene& scene, const MarkShape& run, qreal width) {
    QPainterPath spine(scene.centreOfSquareOrBox(run.locations.front()) - QPointF(0.1, 0));
    for (const int box : run.locations)
        spine.lineTo(scene.centreOfSquareOrBox(box));
    if (run.kind == Loop)
        spine.closeSubpath();
    QPainterPathStroker tube(QPen(Qt::black, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    tube.setCurveThreshold(0.05);
    return tube.createStroke(spine).simplified();
}

/// Paints a chain or loop, with the number of its boxes in the middle box. A loop's outline is dashed.
void paintRun(QPainter& painter, const BoardScene& scene, const Theme& theme, const MarkShape& run) {
    const bool isLong = run.kind != ShortChain;
    const QColor colour = isLong ? theme.warning : theme.muted;
    drawShape(painter, outlineAroundRun(scene, run, 50),
              QPen(colour, isLong ? 3 : 1.5, run.kind == Loop ? Qt::DashLine : Qt::SolidLine),
              paperTintedWith(theme, colour, isLong ? 0.18 : 0.06));
    if (run.number > 0)
        drawCentredText(painter, scene.centreOfSquareOrBox(run.locations[run.locations.size() / 2]),
                        QString::number(run.number), 34, theme.ink, isLong ? QFont::Bold : QFont::Normal);
}

/// Returns the chains and loops that will form later in the game, so that the board can show what the coach's
/// text speaks of. A contrast holds the endings after a worse and a better move, and `side` chooses one of
/// the two. Returns nothing if the coach's text for this contrast does not mention chains.
std::optional<coach::ChainSurvey> expectedChains(const coach::ContrastPtr& contrast,
                                                 coach::Ending coach::Contrast::* side) {
    using enum coach::Fault;
    if (!contrast || contrast->cause == WorseEnding ||
        ((contrast->cause == LostControl || contrast->cause == OpensFirst) &&
         !contrast->followsLongChainRule()))
        return std::nullopt;
    const coach::Ending& ending = (*contrast).*side;
    coach::ChainSurvey survey;
    for (const coach::OpenedChain& piece :
         contrast->cause == ShortChains ? ending.openedShortChains() : ending.longChainsAndLoops())
        std::ranges::copy(piece.runs, std::back_inserter(survey.runs));
    return survey;
}

void paintSafeLine(QPainter& painter, const QRectF& area, const Theme& theme) {
    const QPointF half = area.width() > area.height() ? QPointF(27, 0) : QPointF(0, 27);
    drawShape(painter, pathOf({area.center() - half, area.center() + half}),
              QPen(theme.good, 6, Qt::DotLine, Qt::RoundCap));
}

/// Given the rectangle around a line, makes it thinner and longer, so that the line's direction is clear. The
/// rectangle of a square or a box is returned unchanged.
QRectF narrowedIfLine(const QRectF& area) {
    constexpr qreal cut = 4;
    if (area.width() == area.height())
        return area;
    return area.width() > area.height() ? area.adjusted(-2, cut, 2, -cut) : area.adjusted(cut, -2, -cut, 2);
}

} // namespace

void MoveValue::paint(QPainter& painter, const QRectF& area, const Theme& theme) const {
    constexpr qreal minReadableFontPixels = 5;
    constexpr qreal minFontPixelsForFullLabel = 11;
    const qreal scale = painter.deviceTransform().m22();
    const auto sizeOf = [&](const QString& text) {
        return std::min(0.68 * area.height(), 1.55 * area.width() / static_cast<qreal>(text.size()));
    };
    QString shown = label;
    if (sizeOf(label) * scale < minFontPixelsForFullLabel)
        shown = label.front().isLetter() ? label.first(1).toUpper() : shown.remove('%').trimmed();
    const qreal size = sizeOf(shown);
    const bool isBest = category >= Category::BestButLosing;
    const QColor fill =
        category == Category::Best || category == Category::Winning ? theme.good : theme.muted;
    if (!isBest && size * scale < minReadableFontPixels)
        return; // The label is too small to read. It appears again on zooming in.
    if (category >= Category::KeepsControl) {
        painter.setPen(category == Category::KeepsControl
                           ? QPen(theme.good, area.height() / 16, Qt::DashLine)
                           : QPen(fill, area.height() / (category == Category::Winning ? 8 : 24)));
        painter.setBrush(isBest ? fill : theme.card);
        painter.drawRoundedRect(area, area.height() / 2, area.height() / 2);
    }
    if (category == Category::Estimated)
        drawCentredText(painter, area.center(), shown, 0.9 * size, theme.ink);
    else if (category < Category::Proved)
        drawCentredText(painter, area.center(), shown, 0.9 * size, theme.good, QFont::Bold);
    else
        drawCentredText(painter, area.center(), shown, size, isBest ? theme.paper : theme.ink, QFont::Bold);
}

BoardMarks BoardMarks::of(const coach::Hint& hint, bool withMove) {
    BoardMarks marks{.places = hint.reason.places,
                     .lost = hint.reason.handedBack,
                     .countedRuns = hint.wordingContext.numberedChains};
    if (withMove)
        marks.suggested = {hint.move};
    if (withMove && (hint.shapesChains() || hint.isSacrifice()))
        marks.chains = expectedChains(hint.reason.contrast, &coach::Contrast::better);
    return marks;
}

BoardMarks BoardMarks::of(const Tutor& tutor) {
    if (const auto& warning = tutor.warning())
        return of(warning->comment, warning->move);
    const auto& hint = tutor.hint();
    return hint ? of(*hint, tutor.step() == Tutor::Step::Move) : BoardMarks();
}

BoardMarks BoardMarks::of(const coach::MoveComment& comment, Move move) {
    if (!comment.slip)
        return {};
    BoardMarks marks{.mistakenMove = move, .countedRuns = comment.wordingContext.numberedChains};
    if (comment.better && comment.wordingContext.isAboutBetterMove) {
        marks.places = comment.better->reason.places;
        marks.chains = expectedChains(comment.slip->contrast, &coach::Contrast::better);
        return marks;
    }
    marks.lost = comment.slip->places;
    if (comment.slip->fault >= coach::Fault::LostControl && !comment.missesLoop())
        marks.chains = expectedChains(comment.slip->contrast, &coach::Contrast::worse);
    return marks;
}

QRectF MarkShape::bounds(const BoardScene& scene) const {
    QRectF area;
    for (const int each : locations)
        area |= kind >= SafeLine ? scene.areaOf(each)
                                 : QRectF(-36, -36, 72, 72).translated(scene.centreOfSquareOrBox(each));
    return area;
}

void MarkShape::paint(QPainter& painter, const BoardScene& scene, const Theme& theme) const {
    const QRectF area = bounds(scene);
    QPainterPath shape;
    const auto frame = [&](const QColor& colour, double strength, qreal width, Qt::PenStyle style) {
        shape.addRoundedRect(area, 12, 12);
        drawShape(painter, shape, QPen(colour, width, style), paperTintedWith(theme, colour, strength));
    };
    switch (kind) {
    case AdvisedPlace: frame(theme.good, 0.2, 1.2, Qt::SolidLine); break;
    case LostPlace: frame(theme.alert, 0.14, 1.6, Qt::DashLine); break;
    case NumberedRun:
        drawShape(painter, outlineAroundRun(scene, *this, 66), QPen(theme.good, 2.5),
                  paperTintedWith(theme, theme.good, 0.2));
        break;
    case NumberedLostRun:
        drawShape(painter, outlineAroundRun(scene, *this, 66), QPen(theme.alert, 2.5, Qt::DashLine),
                  paperTintedWith(theme, theme.alert, 0.14));
        break;
    case BoxNumber:
        drawCentredText(painter, area.center(), QString::number(number), 32, theme.ink, QFont::Bold);
        break;
    case OfferedBox:
        shape.addEllipse(area.center(), 22, 22);
        drawShape(painter, shape, QPen(theme.warning, 3, Qt::DotLine, Qt::RoundCap));
        break;
    case ShortChain:
    case LongChain:
    case Loop: paintRun(painter, scene, theme, *this); break;
    case SafeLine: paintSafeLine(painter, area, theme); break;
    case SuggestedMove: frame(theme.good, 0.45, 4, Qt::SolidLine); break;
    case MistakenMove: frame(theme.alert, 0.25, 3.5, Qt::DotLine); break;
    case HighlightedSpot:
        shape.addRoundedRect(narrowedIfLine(area), 13, 13);
        drawShape(painter, shape, QPen(theme.warning, 4), paperTintedWith(theme, theme.highlighter, 0.7));
        break;
    }
}

std::vector<MarkShape> shapesOf(const BoardMarks& marks) {
    std::vector<MarkShape> each;
    const auto add = [&](MarkShape::Kind kind, const std::vector<int>& where) {
        for (const int location : where)
            each.push_back({kind, {location}});
    };
    const bool countsLost = !marks.countedRuns.empty() && marks.places.empty();
    coach::Places counted;
    for (coach::ChainOrLoop run : marks.countedRuns) {
        for (const int box : run.boxes) {
            counted.push_back(box);
            each.push_back({BoxNumber, {box}, static_cast<int>(counted.size())});
        }
        if (run.isLoop)
            run.boxes.push_back(run.boxes.front());
        each.push_back({countsLost ? NumberedLostRun : NumberedRun, run.boxes});
    }
    add(AdvisedPlace, counted.empty() ? marks.places : coach::Places());
    add(LostPlace, countsLost ? coach::Places() : marks.lost);
    if (marks.chains) {
        add(OfferedBox, marks.chains->offered);
        for (const coach::ChainOrLoop& run : marks.chains->runs) {
            const MarkShape::Kind ifOpen = run.isLong() ? LongChain : ShortChain;
            // A chain's length is not written on it while any boxes are numbered one by one. Two kinds of
            // number on one board would be confusing.
            each.push_back({run.isLoop ? Loop : ifOpen, run.boxes,
                            counted.empty() ? static_cast<int>(run.boxes.size()) : 0});
        }
        add(SafeLine, marks.chains->safeLines);
    }
    add(HighlightedSpot, marks.highlighted);
    add(SuggestedMove, marks.suggested);
    if (marks.mistakenMove)
        add(MistakenMove, {*marks.mistakenMove});
    std::ranges::sort(each);
    return each;
}

} // namespace puntigato
