#pragma once

#include "engine/coach/coach.h"
#include "play/referee/match.h"

#include <QAbstractSlider>
#include <QPainterPath>

namespace puntigato {

/// A graph of who stood to win after each move. The band around the middle shows the chance of winning, and
/// the part beyond the 100% lines shows the proved winning margin. With more than two players it shows only
/// their scores. The slider's value is the number of plies (single moves) played in the position on show.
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
        /// The dotted part. It has gaps where nothing is known, and ends where the proved part begins.
        QPainterPath estimated;
        QPolygonF proved;
    };

    bool isTwoPlayerGame() const { return m_match->setup.seats() == 2; }
    /// The rectangle that the curve is drawn in.
    QRectF plotArea() const;
    /// The margins or scores at the bottom and the top of the plot.
    Range verticalRange() const;
    bool hasEstimates() const;
    /// The largest winning margin, for either player, that the review has proved exactly.
    int largestProvedMargin() const;
    /// The outlook's height on the graph, in the units of `verticalRange`. Empty if nothing is known of the
    /// result.
    std::optional<qreal> heightOf(const coach::Outlook& outlook) const;
    QPointF pointOf(int ply, qreal height) const;
    Curve curve() const;
    /// Finds a rectangle for a label in the seat's half of the plot that does not overlap `taken`. If there
    /// is none, it returns the left corner of that half.
    QRectF freeRectForLabel(Seat seat, qreal length, const QPainterPath& taken) const;

    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintWinnerLabels(QPainter& painter, const Curve& curve) const;
    void paintOutlooks(QPainter& painter, const Curve& curve) const;
    void paintScores(QPainter& painter) const;

    const Match* m_match = nullptr;
    const coach::Review* m_review = nullptr;
    Range m_range{-1, 1};
    qreal m_certaintyHeight = 1; ///< The height of the 100% line, in the units of `m_range`.
};

} // namespace puntigato
