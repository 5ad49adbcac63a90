#pragma once

#include "engine/coach/coach.h"
#include "play/referee/match.h"

#include <QAbstractSlider>
#include <QPainterPath>

namespace puntigato {

/// A graph of who was expected to win after each move of a game. The curve is above the middle when the first
/// seat is ahead, and below it when the second is. Up to the two 100% lines, the distance from the middle
/// shows the chance of winning. Beyond those lines it shows the proved winning margin. With more than two
/// players the graph shows only their scores. The slider's value is the ply of the position on show.
class OutlookGraph : public QAbstractSlider {
    Q_OBJECT

public:
    explicit OutlookGraph(QWidget* parent = nullptr);

    /// The match and the review must stay alive until the graph is deleted or `setReview` is called again.
    void setReview(const Match& match, const coach::Review& review);
    /// The graph's heading, which describes the position on show.
    QString caption() const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Curve {
        /// The part of the curve that is only estimated, which is drawn dotted. It has gaps where nothing is
        /// known, and ends where the proved part begins.
        QPainterPath estimated;
        QPolygonF proved;
    };

    bool isTwoPlayerGame() const { return m_match->setup.seats() == 2; }
    /// The rectangle that the curve is drawn in.
    QRectF plotArea() const;
    /// The values at the bottom and the top of the vertical axis. They are winning margins in a game of two
    /// players, and scores otherwise.
    Range verticalRange() const;
    bool hasEstimates() const;
    /// The largest winning margin, for either player, that the review has proved exactly.
    int largestProvedMargin() const;
    /// The outlook's height on the graph, in the units of `verticalRange`. Empty if nothing is known of the
    /// result.
    std::optional<qreal> heightOf(const coach::Outlook& outlook) const;
    QPointF pointOf(int ply, qreal height) const;
    Curve makeCurve() const;
    /// Finds a place for a label, `length` pixels wide, that does not overlap `occupied`. It looks in the
    /// upper half of the plot for seat 0, and in the lower half for seat 1. If no place is free, it returns
    /// the outer left corner of that half.
    QRectF freeRectForLabel(Seat seat, qreal length, const QPainterPath& occupied) const;

    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintWinnerLabels(QPainter& painter, const Curve& curve) const;
    void paintOutlooks(QPainter& painter, const Curve& curve) const;
    void paintRatings(QPainter& painter) const;
    void paintScores(QPainter& painter) const;

    const Match* m_match = nullptr;
    const coach::Review* m_review = nullptr;
    Range m_verticalRange{-1, 1};
    /// The height of the line that marks a 100% chance of winning, in the units of `m_verticalRange`.
    qreal m_heightOfCertainWin = 1;
};

} // namespace puntigato
