#include "ui/board/grid_scene.h"

#include "ui/theme/drawing.h"

#include <algorithm>
#include <numeric>

namespace puntigato {
namespace {

using grid::Square;

constexpr QRectF gridArea(0, 0, 3 * BoardScene::cell, 3 * BoardScene::cell);
constexpr qreal dieSideLength = 66;

QPointF centreOf(Square square) {
    return {(square.column + 0.5) * BoardScene::cell, (square.row + 0.5) * BoardScene::cell};
}

/// The path of the letter X, O, H or C, centred on (0, 0). `progress`, from 0 to 1, is how much of the letter
/// has been drawn.
QPainterPath letterPath(QChar letter, qreal progress) {
    constexpr qreal r = 27;
    QPainterPath path;
    if (letter == 'O' || letter == 'C') {
        const QRectF circle(letter == 'C' ? -r + 1 : -r - 2, -r - 2, 2 * r + 4, 2 * r + 4);
        const qreal start = letter == 'C' ? 45 : 90;
        path.arcMoveTo(circle, start);
        path.arcTo(circle, start, (letter == 'C' ? 270 : 360) * progress);
        return path;
    }
    const QList<QLineF> strokes = letter == 'X'
                                      ? QList<QLineF>{{-r, -r, r, r}, {r, -r, -r, r}}
                                      : QList<QLineF>{{-21, -r, -21, r}, {21, -r, 21, r}, {-21, 0, 21, 0}};
    qreal left = progress * static_cast<qreal>(strokes.size());
    for (const QLineF& stroke : strokes) {
        if (left > 0)
            path.addPath(pathOf({stroke.p1(), stroke.pointAt(std::min(1.0, left))}));
        left -= 1;
    }
    return path;
}

/// The positions of the dots (pips) on the face of a die that shows `count`. Each coordinate is -1, 0 or 1.
QList<QPoint> pipPositionsOf(int count) {
    QList<QPoint> pips;
    if (count % 2 == 1)
        pips << QPoint(0, 0);
    for (const QPoint pair : QList<QPoint>{{1, -1}, {1, 1}, {1, 0}}.first(count / 2))
        pips << pair << -pair;
    return pips;
}

} // namespace

GridScene::GridScene(const Setup& setup, const BoardStyle& boardStyle) : BoardScene(setup, boardStyle) {
    const bool hasDice =
        boardStyle.dice && rulesOf(setup.game).firstMoverRule == GameRules::FirstMoverRule::Dice;
    setSceneRect(gridArea.adjusted(-26, -26, hasDice ? dieSideLength + 52 : 26, 26));
}

void GridScene::paintBoard(QPainter& painter, const QRegion& exposed) const {
    paintMarks(painter, exposed);
    if (!position().isOver())
        for (const Move move : state().lastTurn)
            drawStroke(painter,
                       pathOf({centreOf(Square::of(move)) + QPointF(-26, 40),
                               centreOf(Square::of(move)) + QPointF(26, 40)}),
                       {highlightColourOf(position().owner(move)), {}, {}}, 7);
    paintWinningLines(
        painter, QPen(highlightColourOf(position().score(0) > 0 ? 0 : 1), 26, Qt::SolidLine, Qt::RoundCap));

    painter.setPen(QPen(theme().ink, boardStyle().isForPencilPlay ? 2 : 3.5, Qt::SolidLine, Qt::RoundCap));
    for (const qreal at : {cell, 2 * cell}) {
        painter.drawLine(QLineF(at, 0, at, 3 * cell));
        painter.drawLine(QLineF(0, at, 3 * cell, at));
    }
    for (Move square = 0; square < grid::squareCount; ++square) {
        if (const auto owner = position().owner(square)) {
            paintPlayerLetter(painter, square, *owner, drawnFractionOf(square));
            continue;
        }
        if (square == previewedMove()) {
            painter.setOpacity(0.25);
            paintPlayerLetter(painter, square, position().turn(), 1);
            painter.setOpacity(1);
        }
        if (boardStyle().numbers)
            drawCentredText(painter, centreOf(Square::of(square)),
                            QString::number(Square::of(square).number()), 26, theme().muted);
    }
    paintWinningLines(painter, QPen(theme().ink, 2.5, Qt::SolidLine, Qt::RoundCap));
    if (const auto& dice = state().dice)
        for (Seat seat = 0; seat < 2; ++seat)
            paintDie(painter, seat, dice->pips.at(seat));
    paintCursorAndAlertRings(painter);
}

QRectF GridScene::areaOf(Spot spot) const {
    const QPointF half(cell / 2 - 7, cell / 2 - 7);
    return {centreOf(Square::of(spot)) - half, centreOf(Square::of(spot)) + half};
}

QRectF GridScene::labelAreaOf(Move move) const {
    return QRectF(-33, 19, 66, 20).translated(centreOf(Square::of(move)));
}

Move GridScene::neighbouringMove(Move move, QPoint step) const {
    const auto [row, column] = Square::of(move);
    return Square{std::clamp(row + step.y(), 0, 2), std::clamp(column + step.x(), 0, 2)}.move();
}

SpotInfo GridScene::basicSpotInfo(Spot spot) const {
    const auto owner = position().owner(spot);
    const QString content = owner ? badgeOf(*owner) : tr("libre");
    return {tr("Casilla %1, %2").arg(QString::number(Square::of(spot).number()), content), areaOf(spot),
            spot};
}

std::optional<Spot> GridScene::spotAt(QPointF point, std::optional<QPointF> /*draggedFrom*/) const {
    if (!gridArea.contains(point))
        return std::nullopt;
    return Square{std::min(2, qFloor(point.y() / cell)), std::min(2, qFloor(point.x() / cell))}.move();
}

std::optional<MoveOrRefusal> GridScene::interpretGesture(QPointF from, QPointF to) const {
    const auto squareAt = [this](QPointF point) { return spotAt(point, std::nullopt).value_or(offBoard); };
    // A click does nothing if the press and the release are on different squares, or if it is on the dice.
    if (squareAt(from) != squareAt(to) ||
        (state().dice && to.x() > gridArea.right() + 20 && sceneRect().contains(to)))
        return std::nullopt;
    return squareAt(to);
}

QRectF GridScene::repaintAreaOf(Move move) const {
    return areaOf(move).adjusted(-12, -12, 12, 12);
}

// Returns all nine squares, since the stroke that marks a winning three in a row may cross any of them.
std::vector<Move> GridScene::movesChangedSince(const Position& /*before*/) const {
    std::vector<Move> all(grid::squareCount);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void GridScene::paintWinningLines(QPainter& painter, const QPen& pen) const {
    painter.setPen(pen);
    for (const grid::Cell sign : {grid::Cell::X, grid::Cell::O}) {
        for (const grid::ThreeInARow& three : grid::winningLines(position().board(), sign)) {
            const QLineF line(centreOf(three.front()), centreOf(three.back()));
            painter.drawLine(line.pointAt(-0.19), line.pointAt(1.19));
        }
    }
}

void GridScene::paintPlayerLetter(QPainter& painter, Move square, Seat seat, qreal progress) const {
    drawStroke(painter, letterPath(badgeOf(seat).front(), progress).translated(centreOf(Square::of(square))),
               penOf(seat), 8.5);
}

void GridScene::paintDie(QPainter& painter, Seat seat, int pips) const {
    const QPointF centre(gridArea.right() + 28 + dieSideLength / 2,
                         gridArea.center().y() + (seat == 0 ? -44 : 44));
    QPainterPath face;
    face.addRoundedRect(
        QRectF(-dieSideLength / 2, -dieSideLength / 2, dieSideLength, dieSideLength).translated(centre), 13,
        13);
    painter.fillPath(face, theme().card);
    drawStroke(painter, face, penOf(seat), 3.5);
    for (const QPoint pip : pipPositionsOf(pips))
        drawDisc(painter, centre + pip * 17, 6, penOf(seat));
    drawCentredText(painter, centre + QPointF(0, seat == 0 ? -50 : 50), badgeOf(seat), 18, theme().muted,
                    QFont::Bold);
}

} // namespace puntigato
