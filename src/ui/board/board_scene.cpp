#include "ui/board/board_scene.h"

#include <QGraphicsSceneMouseEvent>
#include <QPainter>

#include <algorithm>

namespace puntigato {
namespace {

constexpr QMarginsF markOutlineMargins(5, 5, 5, 5);
// With more changed areas than this, it is quicker to repaint everything at once.
constexpr std::size_t maxPartialRepaints = 200;

/// Returns the elements that are in only one of the two lists.
template <typename T>
std::vector<T> symmetricDifferenceOf(std::vector<T> before, std::vector<T> after) {
    std::ranges::sort(before);
    std::ranges::sort(after);
    std::vector<T> changed;
    std::ranges::set_symmetric_difference(before, after, std::back_inserter(changed));
    return changed;
}

} // namespace

BoardScene::BoardScene(const Setup& setup, const BoardStyle& boardStyle) : m_setup(setup) {
    m_state.position = rulesOf(setup.game).emptyBoard({setup.game, setup.board, setup.seats(), 0});
    setBoardStyle(boardStyle);
    m_strokeAnimation.setStartValue(0.0);
    m_strokeAnimation.setEndValue(1.0);
    m_strokeAnimation.setDuration(170);
    m_strokeAnimation.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_strokeAnimation, &QVariantAnimation::valueChanged, this,
            [this] { repaintAround(m_animatedMove); });
}

void BoardScene::setState(BoardState state) {
    const BoardState before = std::exchange(m_state, std::move(state));
    if (before.position != m_state.position) {
        finishAnimation();
        // A new position normally cancels the gesture in progress. In picking mode it must not, because there
        // the drag itself changes the position at each spot that it reaches.
        if (!m_isPickingSpots)
            cancelGesture();
        setAlertRing(std::nullopt);
        emit spotNamesChanged();
    }
    // A move repaints only its surroundings, however large the board is.
    std::vector<Move> changed = movesChangedSince(*before.position);
    if (m_previewedMove)
        changed.push_back(*m_previewedMove);
    const auto [was, is] = std::ranges::mismatch(before.lastTurn, m_state.lastTurn);
    std::vector<Move> highlighted(was, before.lastTurn.end());
    highlighted.insert(highlighted.end(), is, m_state.lastTurn.end());
    if (changed.size() + highlighted.size() > maxPartialRepaints || before.dice != m_state.dice ||
        m_isPickingSpots) {
        update();
        return;
    }
    for (const Move move : changed)
        repaintAround(move);
    for (const Move move : highlighted)
        update(highlightAreaOf(move));
}

void BoardScene::setBoardStyle(const BoardStyle& boardStyle) {
    m_boardStyle = boardStyle;
    m_badges = m_setup.badges(); // Default names change with the language.
    m_pens.clear();
    for (const Player& player : std::as_const(m_setup.players))
        m_pens << theme().pen(player.colour.rgb);
    emit spotNamesChanged();
    update();
}

void BoardScene::setPlayers(const QList<Player>& players) {
    m_setup.players = players;
    setBoardStyle(m_boardStyle);
}

void BoardScene::setZoomed(bool zoomed) {
    if (std::exchange(m_isZoomed, zoomed) != zoomed)
        update();
}

void BoardScene::setPickingSpots(bool picking) {
    m_isPickingSpots = picking;
    update();
    cancelGesture();
}

SpotInfo BoardScene::spotInfo(Spot spot) const {
    SpotInfo part = basicSpotInfo(spot);
    if (m_isPickingSpots)
        part.move = spot;
    QStringList details;
    if (const auto value = std::ranges::find(m_marks.values, spot, &MoveValue::move);
        value != m_marks.values.end())
        details << value->inWords;
    if (std::ranges::count(m_marks.highlighted, spot) > 0)
        details << tr("resaltado");
    part.description = details.join(", ");
    return part;
}

void BoardScene::setMarks(const BoardMarks& marks) {
    BoardMarks oldMarks = std::exchange(m_marks, marks);
    std::vector<MarkShape> before = std::exchange(m_markShapes, shapesOf(marks));
    const std::vector<MoveValue> revalued = symmetricDifferenceOf(std::move(oldMarks.values), marks.values);
    const std::vector<MarkShape> changed = symmetricDifferenceOf(std::move(before), m_markShapes);
    if (revalued.size() > maxPartialRepaints || changed.size() > maxPartialRepaints) {
        update();
        return;
    }
    for (const MoveValue& value : revalued)
        update(labelAreaOf(value.move) + markOutlineMargins);
    for (const MarkShape& mark : changed)
        update(mark.bounds(*this) + markOutlineMargins);
}

void BoardScene::animate(Move move) {
    finishAnimation();
    m_animatedMove = move;
    m_strokeAnimation.start();
}

void BoardScene::cancelGesture() {
    m_pressPoint.reset();
    m_spotUnderRightPress.reset();
    clearPreview();
    resetGestureState();
}

void BoardScene::paintPaperBackground(QPainter& painter, const QRectF& area) const {
    painter.fillRect(area, theme().paper);
    if (theme().paperGrid == theme().paper)
        return;
    const qreal wanted = sceneRect().height() / 20;
    qreal step = cell / 4;
    while (step * 1.5 < wanted && step < cell)
        step *= 2;
    QList<QLineF> lines;
    for (int i = qFloor(area.left() / step); i * step <= area.right(); ++i)
        lines << QLineF(i * step, area.top(), i * step, area.bottom());
    for (int i = qFloor(area.top() / step); i * step <= area.bottom(); ++i)
        lines << QLineF(area.left(), i * step, area.right(), i * step);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(theme().paperGrid, 0));
    painter.drawLines(lines);
    painter.restore();
}

std::optional<Move> BoardScene::previewedMove() const {
    return m_state.acceptsMove && m_previewedMove && !m_state.position->refusal(*m_previewedMove)
               ? m_previewedMove
               : std::nullopt;
}

qreal BoardScene::drawnFractionOf(Move move) const {
    return move == m_animatedMove && isAnimating() ? m_strokeAnimation.currentValue().toReal() : 1;
}

void BoardScene::paintMarks(QPainter& painter, const QRegion& exposed) const {
    for (const MarkShape& mark : m_markShapes)
        if (exposed.intersects((mark.bounds(*this) + markOutlineMargins).toAlignedRect()))
            mark.paint(painter, *this, theme());
    for (const MoveValue& value : m_marks.values)
        if (const QRectF area = labelAreaOf(value.move);
            exposed.intersects((area + markOutlineMargins).toAlignedRect()))
            value.paint(painter, area, theme());
}

void BoardScene::paintCursorAndAlertRings(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    const qreal width = std::clamp(sceneRect().height() / 170, 2.5, 8.0);
    for (const auto& [move, colour] :
         {std::pair(m_cursorMove, theme().ink), std::pair(m_alertRingMove, theme().alert)}) {
        painter.setPen(QPen(colour, width));
        if (move)
            painter.drawRoundedRect(areaOf(*move).adjusted(-1, -1, 1, 1), 12, 12);
    }
}

void BoardScene::mousePressEvent(QGraphicsSceneMouseEvent* event) {
    finishAnimation();
    if (event->button() == Qt::LeftButton)
        m_pressPoint = event->scenePos();
    else if (event->button() == Qt::RightButton)
        m_spotUnderRightPress = spotAt(event->scenePos(), std::nullopt);
    if (!m_isPickingSpots || event->button() != Qt::LeftButton) {
        mouseMoveEvent(event);
        return;
    }
    m_lastPickPoint = event->scenePos();
    m_spotsPickedInDrag.clear();
    if (const auto spot = spotAt(m_lastPickPoint, std::nullopt)) {
        m_spotsPickedInDrag.push_back(*spot);
        emit spotPicked(*spot, true);
    }
}

// The second click of a double click is ignored if it would play a move. Otherwise it counts as a normal
// press, so that it can begin a drag from a dot.
void BoardScene::mouseDoubleClickEvent(QGraphicsSceneMouseEvent* event) {
    if (m_isPickingSpots || !interpretGesture(event->scenePos(), event->scenePos()))
        mousePressEvent(event);
}

void BoardScene::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    if (m_isPickingSpots) {
        pickSpotsUpTo(event->scenePos());
        return;
    }
    const auto reading = interpretGesture(m_pressPoint.value_or(event->scenePos()), event->scenePos());
    const Move* move = reading ? std::get_if<Move>(&*reading) : nullptr;
    setMarker(m_previewedMove, move && *move != offBoard ? std::optional(*move) : std::nullopt);
}

void BoardScene::mouseReleaseEvent(QGraphicsSceneMouseEvent* event) {
    if (const auto spot = std::exchange(m_spotUnderRightPress, std::nullopt);
        spot && event->button() == Qt::RightButton)
        emit spotRightClicked(*spot);
    if (event->button() != Qt::LeftButton || !m_pressPoint)
        return;
    if (m_isPickingSpots) {
        cancelGesture();
        return;
    }
    const QPointF from = *m_pressPoint;
    m_pressPoint.reset();
    const auto reading = interpretGesture(from, event->scenePos());
    if (!reading) {
        onGestureWithoutMove(event->scenePos());
        return;
    }
    cancelGesture();
    if (const Move* move = std::get_if<Move>(&*reading))
        emit moveRequested(*move);
    else
        emit gestureRefused(std::get<Refusal>(*reading));
}

// The pointer's path is checked in small steps. A quick drag produces few mouse events, so checking only
// their points would skip spots.
void BoardScene::pickSpotsUpTo(QPointF point) {
    const QLineF way(std::exchange(m_lastPickPoint, point), point);
    const int steps = qCeil(way.length() / (cell / 10));
    for (int step = 1; step <= steps && m_pressPoint; ++step) {
        const auto spot = spotAt(way.pointAt(static_cast<qreal>(step) / steps), m_pressPoint);
        if (!spot || std::ranges::count(m_spotsPickedInDrag, *spot) > 0)
            continue;
        m_spotsPickedInDrag.push_back(*spot);
        emit spotPicked(*spot, m_spotsPickedInDrag.size() == 1);
    }
}

void BoardScene::setMarker(std::optional<Move>& marker, std::optional<Move> move) {
    if (marker == move)
        return;
    for (const auto changed : {std::exchange(marker, move), move})
        if (changed)
            repaintAround(*changed);
}

void BoardScene::repaintAround(Move move) {
    if (move != offBoard)
        update(repaintAreaOf(move));
}

void BoardScene::finishAnimation() {
    if (!isAnimating())
        return;
    m_strokeAnimation.stop();
    repaintAround(m_animatedMove);
}

} // namespace puntigato
