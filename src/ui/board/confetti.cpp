#include "ui/board/confetti.h"

#include "ui/theme/drawing.h"

#include <QEvent>
#include <QPainterPath>

namespace puntigato {

namespace {

constexpr std::array<QRgb, 5> confettiColours{0xf4b41a, 0xe5484d, 0x2f7de1, 0x2fa866, 0xe58ab8};
// The unit is a hundredth of the board's shorter side (see `pixelsPerUnit`).
constexpr qreal gravityInUnitsPerSecondSquared = 70;
constexpr qreal pieceSizeInUnits = 1.7;

} // namespace

Confetti::Confetti(QAbstractScrollArea* board) : QWidget(board) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    board->viewport()->installEventFilter(this);
    m_clock.start();
}

void Confetti::throwStars(QPoint from, int starCount) {
    clear();
    for (int index = 0; index < starCount; ++index)
        addPiece(from,
                 QLineF::fromPolar(randomBetween(16, 22 + starCount), 360.0 * index / starCount).p2() -
                     QPointF(0, 14),
                 randomBetween(0.4, 0.5 + starCount / 80.0), true);
}

void Confetti::rainConfetti() {
    m_isRainingConfetti = true;
    const int across = width();
    for (int index = 0; index < 90; ++index)
        addPiece(QPointF(randomBetween(0, across), randomBetween(-0.3, 0) * across),
                 {randomBetween(-14, 14), randomBetween(0, 24)}, randomBetween(1.2, 1.7), index % 6 == 0);
}

void Confetti::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal size = pieceSizeInUnits * pixelsPerUnit();
    const QPainterPath star = starPath({}, size);
    for (const Piece& piece : std::as_const(m_pieces)) {
        const qreal age = m_frameTimeSeconds - piece.addedAtSeconds;
        // A new piece is not drawn until the next frame, so that it does not delay the painting of the move.
        if (age < 0)
            continue;
        const QPointF place = currentPositionOf(piece);
        painter.setTransform(
            QTransform::fromTranslate(place.x(), place.y()).rotate(piece.spinDegreesPerSecond * age));
        painter.setOpacity(std::clamp(3 * (1 - age / piece.lifetimeSeconds), 0.0, 1.0));
        if (piece.isStar)
            painter.fillPath(star, piece.colour);
        else
            painter.fillRect(QRectF(-0.8 * size, -0.35 * size, 1.6 * size, 0.7 * size), piece.colour);
    }
}

void Confetti::timerEvent(QTimerEvent* /*event*/) {
    repaintPieces();
    m_frameTimeSeconds = static_cast<qreal>(m_clock.elapsed()) / 1000;
    m_pieces.removeIf([this](const Piece& piece) {
        return m_frameTimeSeconds >= piece.addedAtSeconds + piece.lifetimeSeconds;
    });
    if (m_pieces.isEmpty() || !isVisible())
        clear();
    repaintPieces();
}

void Confetti::clear() {
    repaintPieces();
    m_frameTimer.stop();
    m_pieces.clear();
    m_isRainingConfetti = false;
}

void Confetti::addPiece(QPointF from, QPointF initialVelocity, qreal lifetimeSeconds, bool isStar) {
    m_pieces << Piece{from,
                      initialVelocity,
                      static_cast<qreal>(m_clock.elapsed()) / 1000,
                      lifetimeSeconds,
                      randomBetween(-400, 400),
                      m_random.pick(confettiColours),
                      isStar};
    if (!isFlying())
        m_frameTimer.start(20, this);
}

QPointF Confetti::currentPositionOf(const Piece& piece) const {
    const qreal age = m_frameTimeSeconds - piece.addedAtSeconds;
    return piece.startPoint +
           (piece.initialVelocity * age + QPointF(0, gravityInUnitsPerSecondSquared * age * age / 2)) *
               pixelsPerUnit();
}

// Asks for a repaint of one rectangle around all the pieces. With a small rectangle for each piece,
// repainting the board underneath is several times slower.
void Confetti::repaintPieces() {
    const qreal size = pieceSizeInUnits * pixelsPerUnit() + 2;
    QRectF area;
    for (const Piece& piece : std::as_const(m_pieces))
        if (piece.addedAtSeconds <= m_frameTimeSeconds)
            area |= QRectF(currentPositionOf(piece), QSizeF(0, 0)).adjusted(-size, -size, size, size);
    update(area.toAlignedRect());
}

bool Confetti::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    else if (event->type() == QEvent::MouseButtonPress && !m_isRainingConfetti)
        clear();
    return false;
}

} // namespace puntigato
