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

    /// Throws stars from one point of the board. The next burst or mouse press removes them, so that painting
    /// them never delays a move.
    void throwStars(QPoint from, int pieces);
    /// Drops confetti over the whole board.
    void rainConfetti();
    void clear();
    bool isFlying() const { return m_frameTimer.isActive(); }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void timerEvent(QTimerEvent* event) override;

private:
    /// `from` is in pixels, `speed` in `pixelsPerUnit()`s per second and `spin` in degrees per second.
    /// `birthTime` is the time by `m_clock` when the piece was added, and `lifetime` how long it lasts, both
    /// in seconds.
    struct Piece {
        QPointF from;
        QPointF speed;
        qreal birthTime;
        qreal lifetime;
        qreal spin;
        QColor colour;
        bool isStar;
    };

    void addPiece(QPointF from, QPointF speed, qreal lifetime, bool isStar);
    qreal randomBetween(qreal least, qreal most) {
        return least + (most - least) * m_random.below(1000) / 1000;
    }
    /// A hundredth of the board's shorter side, in pixels.
    qreal pixelsPerUnit() const { return std::min(width(), height()) / 100.0; }
    QPointF currentPositionOf(const Piece& piece) const;
    void repaintPieces();

    QList<Piece> m_pieces;
    bool m_isShower = false;
    Random m_random{1};
    QElapsedTimer m_clock;
    qreal m_frameTime = 0; ///< The time of the frame on show, in seconds by `m_clock`.
    QBasicTimer m_frameTimer;
};

} // namespace puntigato
