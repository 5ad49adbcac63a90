#pragma once

#include "people/ladder/career.h"

#include <QWidget>

namespace puntigato {

/// A person's strength after each duel, on an axis of cats. The solid line counts only games without help,
/// and the dotted one all. Its accessible description says the same in words.
class StrengthGraph : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setCareer(const Career& career);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLine(QPainter& painter, const QList<Career::Mark>& marks, const QPen& pen) const;
    QRectF plot() const;
    QPointF pointOf(double duel, double rung) const;

    QList<Career::Mark> m_all;
    QList<Career::Mark> m_unaided;
    int m_highest = 0; ///< Of the rungs in sight.
};

} // namespace puntigato
