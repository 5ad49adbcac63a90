#pragma once

#include "people/roster/people.h"
#include "play/worker.h"
#include "session/open_games.h"

#include <map>

namespace puntigato {

/// Runs a short review of each two-player game that ends, in the background. It records the people's
/// mistakes, even if the game has been closed by then, and finds the lesson that the game calls for.
class QuickReview : public QObject {
    Q_OBJECT
public:
    QuickReview(const OpenGames& games, People& people);

    /// The lesson that the match calls for, for a listener at `stage`. Null unless the match is the last game
    /// that ended, has not changed since, and its review has found a lesson.
    const Unit* lessonAfter(const Match& match, coach::Stage stage) const;

signals:
    /// The review of the last game has finished.
    void found();

private:
    void start(const Match& match);

    People& m_people;
    Header m_ended;
    std::map<coach::Stage, const Unit*> m_lessons;
    Worker m_worker;
};

} // namespace puntigato
