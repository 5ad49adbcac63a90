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

    /// The lesson that would help most after this match, for a learner at `stage`. Null if the review has
    /// found none. Also null if another game has ended since, or the match has changed.
    const Unit* recommendedLessonFor(const Match& match, coach::Stage stage) const;

signals:
    /// Emitted when the review of the most recently ended game is ready.
    void reviewFinished();

private:
    void start(const Match& match);

    People& m_people;
    MatchHeader m_lastEndedGame;
    std::map<coach::Stage, const Unit*> m_lessons;
    Worker m_worker;
};

} // namespace puntigato
