#pragma once

#include "model/people/people.h"
#include "model/worker.h"

namespace puntigato {

/// Takes a quick look at a game that has ended, in the background, for what its people can learn from it.
class Debrief : public QObject {
    Q_OBJECT
public:
    explicit Debrief(People& people) : m_people(people) {}

    /// Null until it is found, and if there is none.
    const Unit* lesson() const { return m_lesson; }

    /// It keeps their mistakes, even if it is cleared before it ends.
    void start(const Match& match);
    void clear();

signals:
    void found();

private:
    People& m_people;
    const Unit* m_lesson = nullptr;
    bool m_isWanted = false;
    Worker m_worker;
};

} // namespace puntigato
