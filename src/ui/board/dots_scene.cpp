#include "ui/board/dots_scene.h"

#include "ui/theme/drawing.h"

#include <algorithm>

namespace puntigato {
namespace {

using namespace dots;
using enum Direction;

constexpr qreal cellSize = BoardScene::cell;
// A click this close to a dot selects the dot, and not a line.
constexpr qreal dotClickRadius = 0.13 * cellSize;
// A drag may start this close to a dot.
constexpr qreal dotDragRadius = 0.36 * cellSize;
// A click farther than this from every line selects no line.
constexpr qreal lineClickDistance = 0.42 * cellSize;
// How far from a dot or a line anything is painted for it, in scene coordinates. Multiply it by
// `m_strokeScale` before use.
constexpr qreal maxPaintDistance = 19;

Dot nearestDot(QPointF point) {
    return {qRound(point.x() / cellSize), qRound(point.y() / cellSize)};
}

qreal distance(QPointF from, QPointF to) {
    return QLineF(from, to).length();
}

QRectF rectAround(QPointF centre, qreal reach) {
    return {centre - QPointF(reach, reach), centre + QPointF(reach, reach)};
}

QRectF rectAround(const QLineF& segment, qreal along, qreal across) {
    const QPointF margin = segment.dx() == 0 ? QPointF(across, along) : QPointF(along, across);
    return {segment.p1() - margin, segment.p2() + margin};
}

} // namespace

DotsScene::DotsScene(const Setup& setup, const BoardStyle& boardStyle)
    : BoardScene(setup, boardStyle), m_lattice(setup.board) {
    const int longerSide = std::max(setup.board.width, setup.board.height);
    m_strokeScale = std::clamp(0.46 + 0.06 * longerSide, 0.6, 1.35);
    const qreal after = (boardStyle.isForPencilPlay ? 60 : 42) * m_strokeScale;
    const qreal before = boardStyle.numbers ? 78 * m_strokeScale : after;
    const QRectF area = QRectF(pointOf({1, 1}), pointOf({setup.board.width, setup.board.height}))
                            .adjusted(-before, -before, after, after);
    // The padding keeps a board of one box from filling the window.
    const qreal padding = std::max(0.0, 2.6 * cell - std::max(area.width(), area.height())) / 2;
    setSceneRect(area.adjusted(-padding, -padding, padding, padding));
}

void DotsScene::paintBoard(QPainter& painter, const QRegion& exposed) const {
    const auto shows = [&](const QRectF& area) { return exposed.intersects(area.toAlignedRect()); };
    const auto showsLine = [&](Move move) { return move != offBoard && shows(highlightAreaOf(move)); };
    std::vector<Dot> exposedDots;
    const Dot first = nearestDot(exposed.boundingRect().topLeft());
    const Dot last = nearestDot(exposed.boundingRect().bottomRight());
    for (int y = std::max(1, first.y - 1); y <= std::min(m_lattice.size().height, last.y); ++y)
        for (int x = std::max(1, first.x - 1); x <= std::min(m_lattice.size().width, last.x); ++x)
            exposedDots.push_back({x, y});

    paintCutAwayBoxes(painter, exposedDots);
    for (const Move move : state().lastTurn) {
        if (!showsLine(move))
            continue;
        painter.setPen(QPen(highlightColourOf(position().lineOwner(move)), 30 * m_strokeScale, Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(segmentOf(move));
    }
    paintMarks(painter, exposed);
    if (boardStyle().numbers && boardStyle().coordinates && !isZoomed())
        paintCoordinates(painter, exposed);
    for (const Dot dot : exposedDots) {
        for (const Direction direction : {Horizontal, Vertical})
            if (const Move move = m_lattice.move({dot, direction}); showsLine(move))
                paintLine(painter, move);
        if (const Box box = m_lattice.box(dot);
            box != outside && shows(rectAround(centreOfSquareOrBox(box), 35)))
            paintOwnerDisc(painter, box);
    }
    for (const Dot dot : exposedDots) {
        if (dot == m_firstClickedDot)
            drawDisc(painter, pointOf(dot), 18 * m_strokeScale, penOf(position().turn()));
        if (shows(rectAround(pointOf(dot), maxPaintDistance * m_strokeScale)) && isDotShown(dot))
            drawDisc(painter, pointOf(dot), (boardStyle().isForPencilPlay ? 6 : 8.5) * m_strokeScale,
                     {theme().ink, {}, {}});
    }
    paintCursorAndAlertRings(painter);
}

QRectF DotsScene::areaOf(Spot spot) const {
    if (isBox(spot))
        return rectAround(centreOfSquareOrBox(spot - m_lattice.lineCount()), 0.32 * cell);
    const QLineF segment = segmentOf(spot);
    QRectF area(0, 0, 0.74 * cell, 0.34 * cell);
    if (segment.dx() == 0)
        area = area.transposed();
    area.moveCenter(segment.center());
    return area;
}

QRectF DotsScene::labelAreaOf(Move move) const {
    QRectF area(QPointF(), QSizeF(62, 38) * std::min(m_strokeScale, 1.1));
    area.moveCenter(segmentOf(move).center());
    return area;
}

QPointF DotsScene::centreOfSquareOrBox(int place) const {
    return pointOf(m_lattice.corner(place)) + QPointF(cell / 2, cell / 2);
}

// The keyboard cursor treats the board's lines as rows. A row of horizontal lines is followed by a row of
// vertical lines, so each press of Up or Down switches between the two directions.
Move DotsScene::neighbouringMove(Move move, QPoint step) const {
    if (isPickingSpots())
        return neighbouringSpot(move, step);
    const auto [from, direction] = m_lattice.line(move);
    const auto [width, height] = m_lattice.size();
    const int row =
        std::clamp(2 * (from.y - 1) + (direction == Vertical ? 1 : 0) + step.y(), 0, 2 * height - 2);
    const bool vertical = row % 2 == 1;
    return m_lattice.move({{std::clamp(from.x + step.x(), 1, vertical ? width : width - 1), row / 2 + 1},
                           vertical ? Vertical : Horizontal});
}

SpotInfo DotsScene::basicSpotInfo(Spot spot) const {
    if (spot < m_lattice.lineCount()) {
        const auto [from, direction] = m_lattice.line(spot);
        const QString pattern =
            direction == Horizontal ? tr("Línea %1,%2 horizontal, %3") : tr("Línea %1,%2 vertical, %3");
        return {pattern.arg(QString::number(from.x), QString::number(from.y),
                            ownerNameOf(position().lineOwner(spot))),
                areaOf(spot), spot};
    }
    const Box box = spot - m_lattice.lineCount();
    const Dot corner = m_lattice.corner(box);
    return {
        tr("Cuadrado %1,%2, %3")
            .arg(QString::number(corner.x), QString::number(corner.y), ownerNameOf(position().boxOwner(box))),
        areaOf(spot), lastFreeSideOf(box)};
}

// The cursor moves by half a box, which takes it from a line to a box or from a box to a line. If half a box
// would land on a dot, it moves by a whole box to the next line.
Spot DotsScene::neighbouringSpot(Spot spot, QPoint step) const {
    for (const qreal length : {cell / 2, cell})
        if (const auto next = spotAt(areaOf(spot).center() + QPointF(step) * length, std::nullopt))
            return *next;
    return spot;
}

std::optional<Spot> DotsScene::spotAt(QPointF point, std::optional<QPointF> draggedFrom) const {
    if (draggedFrom) {
        const auto first = spotAt(*draggedFrom, std::nullopt);
        const auto spot = spotAt(point, std::nullopt);
        return spot && isBox(*spot) == (first && isBox(*first)) &&
                       distance(point, areaOf(*spot).center()) < 0.25 * cell
                   ? spot
                   : std::nullopt;
    }
    const Box box = m_lattice.box({qFloor(point.x() / cell), qFloor(point.y() / cell)});
    if (box != outside && rectAround(centreOfSquareOrBox(box), 0.29 * cell).contains(point))
        return m_lattice.lineCount() + box;
    const auto line = dotNear(point, 0.2 * cell) ? std::nullopt : lineNear(point);
    return line && *line != MoveOrRefusal(offBoard) ? std::optional(std::get<Move>(*line)) : std::nullopt;
}

bool DotsScene::dragDrawsLineFrom(QPointF point) const {
    return isPickingSpots() ? spotAt(point, std::nullopt) || dotNear(point, dotDragRadius)
                            : dotNear(point, dotDragRadius).has_value();
}

std::optional<MoveOrRefusal> DotsScene::interpretGesture(QPointF from, QPointF to) const {
    const auto start = dotNear(from, dotDragRadius);
    if (start && nearestDot(to) != *start && distance(from, to) > dotDragRadius)
        return lineBetween(*start, nearestDot(to));
    // If the pointer moved far between the press and the release, the click counts only if both points are
    // near the same line.
    if (distance(from, to) > lineClickDistance)
        return lineNear(from) == lineNear(to) ? lineNear(to) : std::nullopt;
    if (const auto dot = dotNear(to, dotDragRadius); m_firstClickedDot && dot && dot != m_firstClickedDot)
        if (const MoveOrRefusal line = lineBetween(*m_firstClickedDot, *dot);
            std::holds_alternative<Move>(line))
            return line;
    if (dotNear(to, dotClickRadius))
        return std::nullopt;
    if (const auto line = lineNear(to))
        return line;
    // The click is in the middle of a box, far from all its sides.
    return lastFreeSideOf(m_lattice.box(nearestDot(to - QPointF(cell / 2, cell / 2))));
}

std::optional<Move> DotsScene::lastFreeSideOf(Box box) const {
    if (position().sidesDrawn(box) == 3)
        for (const Move side : m_lattice.sides(box))
            if (!position().lineOwner(side))
                return side;
    return std::nullopt;
}

// The area covers the highlight around the line. It also covers the boxes on both sides, since a line that
// closes a box puts its owner's disc there.
QRectF DotsScene::repaintAreaOf(Move move) const {
    if (isBox(move))
        return areaOf(move).adjusted(-8, -8, 8, 8);
    return rectAround(segmentOf(move), 16 * m_strokeScale, 0.85 * cell);
}

QRectF DotsScene::highlightAreaOf(Move move) const {
    return rectAround(segmentOf(move), maxPaintDistance * m_strokeScale, maxPaintDistance * m_strokeScale);
}

std::vector<Move> DotsScene::movesChangedSince(const Position& before) const {
    const auto& earlier = before.as<DotsPosition>();
    const DotsPosition& now = position();
    std::vector<Move> changed;
    for (Move line = 0; line < m_lattice.lineCount(); ++line)
        if (earlier.lineOwner(line) != now.lineOwner(line))
            changed.push_back(line);
    // A box can have different owners in two positions although its lines have the same owners, if the lines
    // were drawn in another order. Repainting one of its sides repaints the box.
    for (Box box = 0; box < m_lattice.boxCount(); ++box)
        if (earlier.boxOwner(box) && now.boxOwner(box) && earlier.boxOwner(box) != now.boxOwner(box))
            changed.push_back(m_lattice.sides(box).front());
    return changed;
}

void DotsScene::onGestureWithoutMove(QPointF end) {
    const auto dot = dotNear(end, dotClickRadius);
    setFirstClickedDot(state().acceptsMove && dot != m_firstClickedDot ? dot : std::nullopt);
}

bool DotsScene::isCutAway(Box box) const {
    return box == outside || position().boxOwner(box) == nobody;
}

bool DotsScene::isDotShown(Dot dot) const {
    return isPickingSpots() ||
           std::ranges::any_of(
               std::array{dot, Dot{dot.x - 1, dot.y}, Dot{dot.x, dot.y - 1}, Dot{dot.x - 1, dot.y - 1}},
               [this](Dot corner) { return !isCutAway(m_lattice.box(corner)); });
}

QLineF DotsScene::segmentOf(Move move) const {
    const Line line = m_lattice.line(move);
    return {pointOf(line.from), pointOf(line.to())};
}

std::optional<Dot> DotsScene::dotNear(QPointF point, qreal reach) const {
    const Dot dot = nearestDot(point);
    return m_lattice.contains(dot) && distance(point, pointOf(dot)) <= reach ? std::optional(dot)
                                                                             : std::nullopt;
}

std::optional<MoveOrRefusal> DotsScene::lineNear(QPointF point) const {
    const auto [width, height] = m_lattice.size();
    const QPointF inside(std::clamp(point.x(), cell, width * cell),
                         std::clamp(point.y(), cell, height * cell));
    const Dot dot = nearestDot(inside);
    const QPointF offset = inside - pointOf(dot);
    if (distance(point, inside) > lineClickDistance || (point != inside && offset.isNull()))
        return offBoard;
    if (std::min(std::abs(offset.x()), std::abs(offset.y())) > lineClickDistance)
        return std::nullopt;
    if (std::abs(offset.x()) > std::abs(offset.y()))
        return m_lattice.move({{offset.x() < 0 ? dot.x - 1 : dot.x, dot.y}, Horizontal});
    return m_lattice.move({{dot.x, offset.y() < 0 ? dot.y - 1 : dot.y}, Vertical});
}

MoveOrRefusal DotsScene::lineBetween(Dot from, Dot to) const {
    if (!m_lattice.contains(to))
        return offBoard;
    if (!from.isNextTo(to))
        return Refusal{Refusal::Cause::NotNeighbours};
    return m_lattice.between(from, to);
}

void DotsScene::setFirstClickedDot(std::optional<Dot> dot) {
    for (const auto changed : {std::exchange(m_firstClickedDot, dot), dot})
        if (changed)
            update(rectAround(pointOf(*changed), cell / 2));
}

QString DotsScene::ownerNameOf(std::optional<Seat> owner) const {
    if (!owner)
        return tr("libre");
    return *owner == nobody ? tr("de nadie") : setup().players[*owner].name.text();
}

void DotsScene::paintCutAwayBoxes(QPainter& painter, const std::vector<Dot>& corners) const {
    painter.save();
    // Antialiasing would leave seams between the boxes.
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const Dot dot : corners)
        if (const Box box = m_lattice.box(dot); box != outside && isCutAway(box))
            painter.fillRect(QRectF(pointOf(dot), QSizeF(cell, cell)),
                             QColor(mixColours(rgbOf(theme().paper), rgbOf(theme().muted), 0.22)));
    painter.restore();
}

void DotsScene::paintCoordinates(QPainter& painter, const QRegion& exposed) const {
    const qreal edge = cell - 46 * m_strokeScale;
    // When the board is small on the screen, the numbers are enlarged so that they stay readable, but only as
    // far as they fit in the board's margin.
    const qreal usual = 27 * m_strokeScale * std::max(1.0, m_strokeScale);
    const qreal size =
        std::clamp(12 / painter.deviceTransform().m22(), usual, std::max(usual, 42 * m_strokeScale));
    const auto label = [&](int number, QPointF centre) {
        if (exposed.intersects(rectAround(centre, cell / 2).toRect()))
            drawCentredText(painter, centre, QString::number(number), size, theme().muted);
    };
    for (int x = 1; x <= m_lattice.size().width; ++x)
        label(x, {x * cell, edge});
    for (int y = 1; y <= m_lattice.size().height; ++y)
        label(y, {edge - 3, y * cell});
}

void DotsScene::paintLine(QPainter& painter, Move move) const {
    const QLineF segment = segmentOf(move);
    if (position().lineOwner(move) == nobody &&
        std::ranges::all_of(m_lattice.boxesBeside(move), std::bind_front(&DotsScene::isCutAway, this)))
        return;
    if (const auto owner = position().lineOwner(move)) {
        const QLineF drawn(segment.p1(), segment.pointAt(std::max(0.05, drawnFractionOf(move))));
        // A line that no player owns is grey. It is also thinner, since a player may have chosen the same
        // grey.
        drawPatternedLine(painter, drawn, penOf(*owner), (*owner == nobody ? 5 : 10) * m_strokeScale,
                          boardStyle().patterns ? std::max(*owner, 0) : 0);
    } else if (move == previewedMove()) {
        painter.setOpacity(0.4);
        drawStroke(painter, pathOf(segment), penOf(position().turn()), 10 * m_strokeScale);
        painter.setOpacity(1);
    }
}

void DotsScene::paintOwnerDisc(QPainter& painter, Box box) const {
    const auto owner = position().boxOwner(box);
    if (!owner || *owner == nobody)
        return;
    qreal progress = 1;
    for (const Move side : m_lattice.sides(box))
        progress = std::min(progress, drawnFractionOf(side));
    drawDisc(painter, centreOfSquareOrBox(box), (boardStyle().patterns ? 31 : 33) * (0.4 + 0.6 * progress),
             penOf(*owner), badgeOf(*owner));
}

} // namespace puntigato
