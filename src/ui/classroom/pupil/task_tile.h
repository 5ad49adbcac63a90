#pragma once

#include "school/report/report.h"
#include "ui/widgets/tile.h"

namespace puntigato {

/// The button for one of today's tasks. It shows the task's title, the pupils' progress and a picture. The
/// picture is the board of the task's first exercise or, for a duel, the cat that is the opponent.
class TaskTile : public Tile {
    Q_OBJECT
public:
    explicit TaskTile(QWidget* parent);

    const Task& task() const { return m_task; }
    /// `isNextTask` highlights the tile as the task to do next.
    void setTask(const Task& task, const TaskProgress& progress, bool isNextTask);
    QSize sizeHint() const override { return {0, fontInfo().pixelSize() * 6}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Task m_task{};
    TaskProgress m_progress;
    bool m_isNextTask = false;
};

} // namespace puntigato
