#include "ui/board/confetti.h"

#include "ui/theme/drawing.h"

#include <QEvent>
#include <QPainterPath>

namespace puntigato {

namespace {

constexpr std::array<QRgb, 5> colours{0xf4b41a, 0xe5484d, 0x2f7de1, 0x2fa866, 0xe58ab8};
constexpr qreal gravity = 70; // In `pixelsPerUnit()`s per second squared.
constexpr qreal pieceSize = 1.7;

} // namespace

Confetti::Confetti(QAbstractScrollArea* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    board->viewport()->installEventFilter(this);
    m_clock.start();
}

void Confetti::throwStars(QPoint from, int pieces) {
    clear();
    for (int index = 0; index < pieces; ++index)
        addPiece(from,
                 QLineF::fromPolar(randomBetween(16, 22 + pieces), 360.0 * index / pieces).p2() -
                     QPointF(0, 14),
                 randomBetween(0.4, 0.5 + pieces / 80.0), true);
}

void Confetti::rainConfetti() {
    m_isShower = true;
    const int across = width();
    for (int index = 0; index < 90; ++index)
        addPiece(QPointF(randomBetween(0, across), randomBetween(-0.3, 0) * across),
                 {randomBetween(-14, 14), randomBetween(0, 24)}, randomBetween(1.2, 1.7), index % 6 == 0);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal size = pieceSize * pixelsPerUnit();
    const QPainterPath star = starPath({}, size);
    for (const Piece& piece : std::as_const(m_pieces)) {
        const qreal age = m_frameTime - piece.birthTime;
        if (age < 0) // A new piece waits for the next frame, so that the move is painted first.
            continue;
        const QPointF place = currentPositionOf(piece);
        painter.setTransform(QTransform::fromTranslate(place.x(), place.y()).rotate(piece.spin * age));
        painter.setOpacity(std::clamp(3 * (1 - age / piece.lifetime), 0.0, 1.0));
        if (piece.isStar)
            painter.fillPath(star, piece.colour);
        else
            painter.fillRect(QRectF(-0.8 * size, -0.35 * size, 1.6 * size, 0.7 * size), piece.colour);
    }
}

void Confetti::timerEvent(QTimerEvent* /*event*/) {
    repaintPieces();
    m_frameTime = static_cast<qreal>(m_clock.elapsed()) / 1000;
    m_pieces.removeIf([this](const Piece& piece) { return m_frameTime >= piece.birthTime + piece.lifetime; });
    if (m_pieces.isEmpty() || !isVisible())
        clear();
    repaintPieces();
}

void Confetti::clear() {
    repaintPieces();
    m_frameTimer.stop();
    m_pieces.clear();
    m_isShower = false;
}

void Confetti::addPiece(QPointF from, QPointF speed, qreal lifetime, bool isStar) {
    m_pieces << Piece{from,
                      speed,
                      static_cast<qreal>(m_clock.elapsed()) / 1000,
                      lifetime,
                      randomBetween(-400, 400),
                      m_random.pick(colours),
                      isStar};
    if (!isFlying())
        m_frameTimer.start(20, this);
}

QPointF Confetti::currentPositionOf(const Piece& piece) const {
    const qreal age = m_frameTime - piece.birthTime;
    return piece.from + (piece.speed * age + QPointF(0, gravity * age * age / 2)) * pixelsPerUnit();
}

// Updates one bounding rectangle, since painting the board under many small rectangles is several times
// slower.
void Confetti::repaintPieces() {
    const qreal size = pieceSize * pixelsPerUnit() + 2;
    QRectF area;
    for (const Piece& piece : std::as_const(m_pieces))
        if (piece.birthTime <= m_frameTime)
            area |= QRectF(currentPositionOf(piece), QSizeF(0, 0)).adjusted(-size, -size, size, size);
    update(area.toAlignedRect());
}

bool Confetti::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    else if (event->type() == QEvent::MouseButtonPress && !m_isShower)
        clear();
    return false;
}

} // namespace puntigato
