#pragma once

#include "school/report/report.h"
#include "ui/widgets/tile.h"

namespace puntigato {

/// The button for one of today's tasks. It shows the task's title, the pupils' progress, and a picture of the
/// first board or of the cat to beat.
class TaskTile : public Tile {
    Q_OBJECT
public:
    explicit TaskTile(QWidget* parent);

    const Task& task() const { return m_task; }
    /// `isNext` highlights the tile as the task to do next.
    void setTask(const Task& task, const TaskProgress& attainment, bool isNext);
    QSize sizeHint() const override { return {0, fontInfo().pixelSize() * 6}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Task m_task{};
    TaskProgress m_attainment;
    bool m_isNext = false;
};

} // namespace puntigato
