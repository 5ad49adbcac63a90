#pragma once

#include "rules/random.h"

#include <QAbstractScrollArea>
#include <QBasicTimer>
#include <QElapsedTimer>

namespace puntigato {

/// Small pieces of paper that fly over a board for a moment. Clicks pass through the widget, and its timer
/// stops once the last piece has gone.
class Confetti : public QWidget {
    Q_OBJECT
public:
    explicit Confetti(QAbstractScrollArea* board);

    /// Throws stars from one point of the board. The next call or mouse press removes any stars that are
    /// still flying, so that painting them never delays a move.
    void throwStars(QPoint from, int starCount);
    /// Drops confetti over the whole board.
    void rainConfetti();
    void clear();
    bool isFlying() const { return m_frameTimer.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    /// One flying star or scrap of paper.
    struct Piece {
        QPointF startPoint;      ///< In pixels.
        QPointF initialVelocity; ///< In hundredths of the board's shorter side per second.
        qreal addedAtSeconds;    ///< The time on `m_clock` when the piece was added.
        qreal lifetimeSeconds;
        qreal spinDegreesPerSecond;
        QColor colour;
        bool isStar;
    };

    void addPiece(QPointF from, QPointF initialVelocity, qreal lifetimeSeconds, bool isStar);
    qreal randomBetween(qreal minimum, qreal maximum) {
        return minimum + (maximum - minimum) * m_random.below(1000) / 1000;
    }
    /// The pixels in one *unit*, which is a hundredth of the board's shorter side. The pieces' sizes and
    /// speeds are in these units, so that they scale with the board.
    qreal pixelsPerUnit() const { return std::min(width(), height()) / 100.0; }
    QPointF currentPositionOf(const Piece& piece) const;
    void repaintPieces();

    QList<Piece> m_pieces;
    bool m_isRainingConfetti = false;
    Random m_random{1};
    QElapsedTimer m_clock;
    qreal m_frameTimeSeconds = 0; ///< The time on `m_clock` of the animation frame that is being shown.
    QBasicTimer m_frameTimer;
};

} // namespace puntigato
