#pragma once

#include "school/records/school_class.h"
#include "school/tournament/placings.h"

#include <QListWidget>

namespace puntigato {

/// Shows a tournament's standings without scrolling, in the number of columns that gives the largest text.
class StandingsBoard : public QListWidget {
    Q_OBJECT
public:
    explicit StandingsBoard(QWidget* parent);

    void setPlacings(const QList<Placing>& placings, const SchoolClass& group);
    void paintRow(QPainter& painter, const QRectF& area, int row) const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns();

    QList<Placing> m_placings;
    QStringList m_names;
};

} // namespace puntigato
