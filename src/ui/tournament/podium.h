#pragma once

#include "school/records/school_class.h"
#include "school/tournament/placings.h"

#include <QWidget>

namespace puntigato {

/// Draws the podium of a tournament's first three places. Pupils who share a place stand on the same step.
class Podium : public QWidget {
    Q_OBJECT
public:
    explicit Podium(QWidget* parent) : QWidget(parent) { setFocusPolicy(Qt::TabFocus); }

    void setPlacings(const QList<Placing>& placings, const SchoolClass& group);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The names on each step, from first place to third.
    std::array<QStringList, 3> m_namesByPlace;
};

} // namespace puntigato
