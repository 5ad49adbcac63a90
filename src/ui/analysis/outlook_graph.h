#pragma once

#include "engine/coach/coach.h"
#include "play/referee/match.h"

#include <QAbstractSlider>
#include <QPainterPath>

namespace puntigato {

/// Who stood to win after each move: near the middle how likely that was, and beyond certainty by how much.
/// With more than two seats, only their scores. Its value is the number of plies on show.
class OutlookGraph : public QAbstractSlider {
    Q_OBJECT

public:
    explicit OutlookGraph(QWidget* parent = nullptr);

    /// Both must outlive the graph, or its next call.
    void follow(const Match& match, const coach::Review& review);
    /// What it says of the ply on show.
    QString caption() const;

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    struct Curve {
        QPainterPath
            estimated; ///< It has gaps where nothing is known, and ends where the proved part begins.
        QPolygonF proved;
    };

    bool hasOutlooks() const { return m_match->setup.seats() == 2; }
    QRectF plot() const;
    /// The margins or scores at the bottom and the top of the plot.
    Range range() const;
    bool hasEstimates() const;
    /// Of those that are proved.
    int largestMargin() const;
    /// Empty where there is no number to show.
    std::optional<qreal> heightOf(const coach::Outlook& outlook) const;
    QPointF pointOf(int ply, qreal height) const;
    Curve curve() const;
    /// The first place in a seat's half for a label that is clear of `taken`, or else its corner.
    QRectF placeForLabel(Seat seat, qreal length, const QPainterPath& taken) const;

    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintHalves(QPainter& painter, const Curve& curve) const;
    void paintOutlooks(QPainter& painter, const Curve& curve) const;
    void paintScores(QPainter& painter) const;

    const Match* m_match = nullptr;
    const coach::Review* m_review = nullptr;
    Range m_range{-1, 1};
    qreal m_certainty = 1; ///< Where 100% lies, in the units of the range.
};

} // namespace puntigato
