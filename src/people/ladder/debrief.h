#pragma once

#include "people/roster/people.h"
#include "play/worker.h"
#include "session/open_games.h"

#include <map>

namespace puntigato {

/// Takes a quick look at each game that ends, in the background, for what its people can learn from it. It
/// keeps their mistakes, whether or not the game is still open by then.
class Debrief : public QObject {
    Q_OBJECT
public:
    Debrief(const OpenGames& games, People& people);

    /// Null unless that is the game that ended last, as it ended, and a lesson has been found for it.
    const Unit* lessonAfter(const Match& match, coach::Stage stage) const;

signals:
    void found();

private:
    void start(const Match& match);

    People& m_people;
    Header m_ended;
    std::map<coach::Stage, const Unit*> m_lessons;
    Worker m_worker;
};

} // namespace puntigato
