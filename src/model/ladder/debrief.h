#pragma once

#include "engine/coach/coach.h"
#include "model/course/course.h"
#include "model/worker.h"

namespace puntigato {

/// Of the lessons on what the seat got wrong in a reviewed game, the one that comes first in the course; null
/// if there is none.
const Unit* lessonFor(const GameRecord& record, const coach::Review& review, Seat seat);

/// Looks for that lesson in the background.
class Debrief : public QObject {
    Q_OBJECT
public:
    const Unit* lesson() const { return m_lesson; }

    void start(const GameRecord& record, Seat seat);
    void clear();

signals:
    void found();

private:
    const Unit* m_lesson = nullptr;
    Worker m_worker;
};

} // namespace puntigato
