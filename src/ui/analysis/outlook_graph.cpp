#include "ui/analysis/outlook_graph.h"

#include "play/referee/phrases.h"
#include "study/analysis/review_ratings.h"
#include "study/coach/wording.h"
#include "ui/theme/drawing.h"

#include <QMouseEvent>
#include <QPainterPathStroker>

#include <ranges>

namespace puntigato {
namespace {

QPen curvePen(bool proved, qreal em) {
    const Theme& theme = currentTheme();
    return proved ? QPen(theme.ink, em / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin)
                  : QPen(theme.muted, em / 9, Qt::DotLine, Qt::RoundCap, Qt::RoundJoin);
}

} // namespace

OutlookGraph::OutlookGraph(QWidget* parent) : QAbstractSlider(parent) {
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void OutlookGraph::setReview(const Match& match, const coach::Review& review) {
    m_match = &match;
    m_review = &review;
    setRange(match.record.compulsoryMoveCount(), match.record.ply());
    updateGeometry();
}

// With more than two players the graph is taller, so that up to six players' badges fit one above another at
// its right edge.
QSize OutlookGraph::sizeHint() const {
    return {0, fontMetrics().height() * (m_match && !isTwoPlayerGame() ? 17 : 12) / 2};
}

QString OutlookGraph::caption() const {
    if (!isTwoPlayerGame())
        return tr("Cuadrados de cada jugador");
    if (const auto outcome = m_match->record.positionAfter(value())->outcome())
        return describeOutcome(m_match->setup, *outcome);
    if (value() >= std::ssize(m_review->outlooks))
        return tr("¿Quién iba a ganar?");
    QString sentence = describe(m_match->setup, m_review->outlooks[value()]);
    if (sentence.isEmpty() && value() < m_review->unsearchedPlyCount)
        return tr("¿Quién iba a ganar?");
    if (sentence.isEmpty())
        sentence = tr("Es pronto para saber quién gana.");
    return value() == 0 ? sentence : tr("Jugada %1 · %2").arg(QString::number(value()), sentence);
}

void OutlookGraph::paintEvent(QPaintEvent* /*event*/) {
    if (!m_match)
        return;
    const Theme& theme = currentTheme();
    const qreal em = fontMetrics().height();
    m_verticalRange = verticalRange();
    m_heightOfCertainWin =
        hasEstimates() && largestProvedMargin() == 0 ? m_verticalRange.max : m_verticalRange.max / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme.accent, 2) : QPen(theme.border, 1));
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 0.6 * em, 0.6 * em);
    paintHeading(painter);
    const Curve outlooks = makeCurve();
    if (isTwoPlayerGame())
        paintOutlooks(painter, outlooks);
    else
        paintScores(painter);
    paintAxes(painter);
    painter.setPen(QPen(theme.accent, em / 9));
    painter.drawLine(pointOf(value(), m_verticalRange.min), pointOf(value(), m_verticalRange.max));
    if (isTwoPlayerGame())
        paintWinnerLabels(painter, outlooks);
    paintRatings(painter);
}

void OutlookGraph::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void OutlookGraph::mouseMoveEvent(QMouseEvent* event) {
    setValue(qRound((event->position().x() - plotArea().left()) / plotArea().width() * maximum()));
}

QRectF OutlookGraph::plotArea() const {
    const qreal em = fontMetrics().height();
    return QRectF(rect()).adjusted(3.4 * em, 1.9 * em, -1.1 * em, -1.5 * em);
}

int OutlookGraph::largestProvedMargin() const {
    int largest = 0;
    for (const auto& outlook : m_review->outlooks)
        largest = std::max(largest, outlook.margin ? std::abs(outlook.margin->exact.value_or(0)) : 0);
    return largest;
}

Range OutlookGraph::verticalRange() const {
    int largest = std::max(1, largestProvedMargin());
    for (Seat seat = 0; !isTwoPlayerGame() && seat < m_match->setup.seats(); ++seat)
        largest = std::max(largest, m_match->position().score(seat));
    return {isTwoPlayerGame() ? -largest : 0, largest};
}

bool OutlookGraph::hasEstimates() const {
    return std::ranges::any_of(m_review->outlooks,
                               [](const auto& each) { return each.chance() && !each.isExact(); });
}

std::optional<qreal> OutlookGraph::heightOf(const coach::Outlook& outlook) const {
    const auto chance = outlook.chance();
    if (!chance)
        return std::nullopt;
    return (2 * *chance - 1) * m_heightOfCertainWin +
           (outlook.margin ? outlook.margin->exact.value_or(0) / 2.0 : 0);
}

QPointF OutlookGraph::pointOf(int ply, qreal height) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * ply / std::max(1, maximum()),
            area.bottom() -
                area.height() * (height - m_verticalRange.min) / (m_verticalRange.max - m_verticalRange.min)};
}

OutlookGraph::Curve OutlookGraph::makeCurve() const {
    Curve curve;
    bool followsEstimate = false;
    for (int ply = 0; const coach::Outlook& outlook : m_review->outlooks) {
        const auto height = heightOf(outlook);
        const QPointF point = pointOf(ply++, height.value_or(0));
        if (height && followsEstimate)
            curve.estimated.lineTo(point);
        else if (height)
            curve.estimated.moveTo(point);
        if (outlook.margin)
            curve.proved << point;
        followsEstimate = height && !outlook.margin;
    }
    return curve;
}

QRectF OutlookGraph::freeRectForLabel(Seat seat, qreal length, const QPainterPath& occupied) const {
    const qreal em = fontMetrics().height();
    const QRectF area = plotArea();
    const auto startOfRow = [&](qreal fromZero) {
        return QRectF(area.left(), area.center().y() + (seat == 0 ? -fromZero : fromZero) - 0.4 * em, length,
                      0.8 * em);
    };
    const QRectF corner = startOfRow(area.height() / 2 - 0.5 * em);
    for (QRectF place : {corner, startOfRow(0.55 * em)})
        for (; place.right() < area.right(); place.translate(em, 0))
            if (!occupied.intersects(place))
                return place;
    return corner;
}

void OutlookGraph::paintHeading(QPainter& painter) const {
    const qreal em = fontMetrics().height();
    QRectF row(0.6 * em, 0.3 * em, width() - 1.3 * em, 1.2 * em);
    painter.setFont(scaledFont(font(), 0.85));
    // The legend explains the solid (proved) and dotted (estimated) lines. It is left out if it would crowd
    // the caption, since the caption also says whether the result is proved.
    const bool hasRoom =
        QFontMetricsF(scaledFont(font(), 1, QFont::Bold)).horizontalAdvance(caption()) + 11.5 * em <
        row.width();
    for (const bool proved : hasEstimates() && hasRoom ? QList{true, false} : QList<bool>()) {
        QRectF used;
        painter.setPen(currentTheme().muted);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, proved ? tr("comprobado") : tr("estimado"),
                         &used);
        painter.setPen(curvePen(proved, em));
        painter.drawLine(
            QLineF(used.left() - 1.3 * em, row.center().y(), used.left() - 0.3 * em, row.center().y()));
        row.setRight(used.left() - 1.9 * em);
    }
    painter.setPen(currentTheme().ink);
    painter.setFont(scaledFont(font(), 1, QFont::Bold));
    drawFittedText(painter, row, caption());
}

void OutlookGraph::paintAxes(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const qreal em = fontMetrics().height();
    const QRectF area = plotArea();
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(QPen(theme.muted, 1));
    painter.drawLine(pointOf(0, 0), pointOf(maximum(), 0));
    const auto tick = [&](qreal height, const QString& label) {
        drawFittedText(painter, {0.3 * em, pointOf(0, height).y() - em / 2, area.left() - 0.7 * em, em},
                       label, Qt::AlignRight);
    };
    for (const int height : {m_verticalRange.min, 0, m_verticalRange.max}) {
        if (height == 0 && hasEstimates())
            tick(0, percentOf(0.5));
        else if (std::abs(height) != m_heightOfCertainWin)
            tick(height, isTwoPlayerGame() ? familyOf(m_match->setup.game).graphAxisLabel(height)
                                           : QString::number(height));
    }
    for (const qreal height :
         hasEstimates() ? QList{-m_heightOfCertainWin, m_heightOfCertainWin} : QList<qreal>()) {
        painter.setPen(QPen(theme.border, 1));
        painter.drawLine(pointOf(0, height), pointOf(maximum(), height));
        painter.setPen(theme.muted);
        tick(height, percentOf(1));
    }
    const QRectF numbers(0.3 * em, area.bottom() + 0.35 * em, area.left() - 0.7 * em, em);
    drawFittedText(painter, numbers, tr("jugada"), Qt::AlignRight);
    int step = 1;
    for (const int round : {2, 5, 10, 20, 50, 100, 200})
        step = area.width() * step < 2.4 * em * maximum() ? round : step;
    for (int ply = step; ply <= maximum(); ply += step)
        drawFittedText(painter, {pointOf(ply, 0).x() - em, numbers.top(), 2 * em, em}, QString::number(ply),
                       Qt::AlignHCenter);
}

// Labels the upper and lower halves of the graph with the player who is winning in each. The labels are
// placed away from the curve, and from the circles on it that show move ratings.
void OutlookGraph::paintWinnerLabels(QPainter& painter, const Curve& curve) const {
    const Theme& theme = currentTheme();
    const qreal em = fontMetrics().height();
    QPainterPath path;
    path.addPath(curve.estimated);
    path.addPolygon(curve.proved);
    const QPainterPath occupied =
        QPainterPathStroker(QPen(theme.ink, 0.8 * em, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin))
            .createStroke(path);
    painter.setFont(scaledFont(font(), 0.85));
    for (const Seat seat : {0, 1}) {
        const Player& player = m_match->setup.players[seat];
        const QString text =
            player.name.isYou() ? tr("Ganas tú") : tr("Victoria de %1").arg(player.name.inSentence());
        const qreal length =
            std::min(painter.fontMetrics().horizontalAdvance(text) + 1.1 * em, plotArea().width() / 2);
        const QRectF place = freeRectForLabel(seat, length, occupied);
        // A background for the label, since the line that marks the current ply may pass under it.
        QColor veil = theme.card;
        veil.setAlphaF(0.85F);
        painter.setPen(Qt::NoPen);
        painter.setBrush(veil);
        painter.drawRoundedRect(place, 0.4 * em, 0.4 * em);
        drawDisc(painter, {place.left() + 0.45 * em, place.center().y()}, 0.25 * em,
                 theme.pen(player.colour.rgb));
        painter.setPen(theme.ink);
        drawFittedText(painter, place.adjusted(0.9 * em, -0.15 * em, 0, 0.15 * em), text);
    }
}

// Where two circles would overlap, only the later move's is drawn, since a later mistake is more likely to
// have decided the game. The list of moves has every rating.
void OutlookGraph::paintRatings(QPainter& painter) const {
    const Theme& theme = currentTheme();
    const qreal radius = 0.42 * fontMetrics().height();
    const std::map<int, MoveRating> ratings = reviewRatingsOf(m_match->record, *m_review);
    QList<QPointF> centres;
    for (const auto& [ply, rating] : ratings | std::views::reverse) {
        const auto height = heightOf(m_review->outlooks[ply + 1]);
        if (!height || rating == MoveRating::Bad)
            continue;
        const QPointF centre = pointOf(ply + 1, *height);
        if (std::ranges::any_of(centres,
                                [&](QPointF other) { return QLineF(centre, other).length() < 2 * radius; }))
            continue;
        centres << centre;
        drawDisc(painter, centre, radius,
                 {rating == MoveRating::Good ? theme.card : theme.highlighter, theme.ink, theme.ink},
                 QString::fromUtf8(signOf(rating)));
    }
}

// The area between the curve and the middle line is filled with the colour of the player who is ahead, but
// only where the curve is proved.
void OutlookGraph::paintOutlooks(QPainter& painter, const Curve& curve) const {
    const auto& [estimated, proved] = curve;
    if (!proved.isEmpty()) {
        const qreal zero = pointOf(0, 0).y();
        QPainterPath fill;
        fill.addPolygon(QPolygonF(proved)
                        << QPointF(proved.last().x(), zero) << QPointF(proved.first().x(), zero));
        painter.save();
        painter.setOpacity(0.3);
        for (const Seat seat : {0, 1}) {
            painter.setClipRect(QRectF(0, seat == 0 ? zero - height() : zero, width(), height()));
            const PlayerPen pen = currentTheme().pen(m_match->setup.players[seat].colour.rgb);
            painter.fillPath(fill, pen.outline.value_or(pen.fill));
        }
        painter.restore();
    }
    painter.strokePath(estimated, curvePen(false, fontMetrics().height()));
    painter.setPen(curvePen(true, fontMetrics().height()));
    painter.drawPolyline(proved);
}

void OutlookGraph::paintScores(QPainter& painter) const {
    const qreal em = fontMetrics().height();
    QList<std::pair<qreal, Seat>> ends;
    for (Seat seat = 0; seat < m_match->setup.seats(); ++seat) {
        const auto pointAfter = [&](int ply) {
            return pointOf(ply, m_match->record.positionAfter(ply)->score(seat));
        };
        QPainterPath line(pointAfter(0));
        for (int ply = 1; ply <= maximum(); ++ply)
            line.lineTo(pointAfter(ply));
        drawStroke(painter, line, currentTheme().pen(m_match->setup.players[seat].colour.rgb), em / 7);
        ends << std::pair(line.currentPosition().y(), seat);
    }

    // Each player's badge goes at the end of their line, shifted as needed so that badges do not overlap.
    const qreal pitch = 0.92 * em;
    std::ranges::sort(ends);
    qreal above = plotArea().top() - pitch;
    for (qsizetype index = 0; index < ends.size(); ++index) {
        const auto [y, seat] = ends[index];
        above = std::min(std::max(y, above + pitch),
                         plotArea().bottom() - pitch * static_cast<qreal>(ends.size() - 1 - index));
        drawDisc(painter, {plotArea().right() + 0.5 * em, above}, 0.45 * em,
                 currentTheme().pen(m_match->setup.players[seat].colour.rgb), m_match->setup.badges()[seat]);
    }
}

} // namespace puntigato
