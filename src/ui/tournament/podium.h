#pragma once

#include "school/records/school_class.h"
#include "school/tournament/placings.h"

#include <QWidget>

namespace puntigato {

/// The first three places. Those who share one stand on its step together.
class Podium : public QWidget {
    Q_OBJECT
public:
    explicit Podium(QWidget* parent) : QWidget(parent) { setFocusPolicy(Qt::TabFocus); }

    void setPlacings(const QList<Placing>& placings, const SchoolClass& group);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<QStringList, 3> m_steps;
};

} // namespace puntigato
