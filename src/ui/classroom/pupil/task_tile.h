#pragma once

#include "school/report/report.h"
#include "ui/widgets/tile.h"

namespace puntigato {

/// One of today's tasks: its board or its cat, and how far along it is.
class TaskTile : public Tile {
    Q_OBJECT
public:
    explicit TaskTile(QWidget* parent);

    const Task& task() const { return m_task; }
    void setTask(const Task& task, const Attainment& attainment, bool isNext);
    QSize sizeHint() const override { return {0, fontInfo().pixelSize() * 6}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Task m_task{};
    Attainment m_attainment;
    bool m_isNext = false;
};

} // namespace puntigato
