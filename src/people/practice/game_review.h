#pragma once

#include "people/roster/people.h"
#include "play/referee/cursor.h"
#include "session/open_games.h"
#include "study/coach/reviewer.h"

namespace puntigato {

/// The review of a game, or of the main line of an analysis. That game or analysis is the review's *source*,
/// and the review works on a copy of its match. When the review finishes, it records the players' mistakes
/// and finds a lesson to recommend.
class GameReview : public QObject {
    Q_OBJECT

public:
    /// Whether a match has anything to review.
    static bool isPossible(const Match& match);

    /// Reviews a game. Reviewing a game that is not over is recorded in that game as a hint.
    GameReview(People& people, const GamePtr& game);
    GameReview(People& people, const AnalysisPtr& analysis);

    /// Whether both reviews are of the same game, or of the same position of an analysis.
    bool hasSameSource(const GameReview& other) const {
        return m_source && m_source == other.m_source &&
               m_analysisPositionIndex == other.m_analysisPositionIndex;
    }
    /// Whether the review no longer applies: the reviewed game or analysis has closed, has no moves left to
    /// review, or is a game whose moves have changed.
    bool isOutdated() const;
    const Match& match() const { return m_match; }
    Reviewer& reviewer() { return m_reviewer; }
    /// The object that runs the review's board, on which the learner can try other moves.
    Practice& practice() { return m_practice; }

    // `review`, `keyMoments` and `recommendedLesson` are adapted to the listener's stage, and are empty until
    // the reviewer is done.
    const coach::Review& review() const { return m_reviewer.finishedReview().atStage(m_stage); }
    /// The plies of the people's key moments, in the order of play.
    const std::vector<int>& keyMoments() const { return m_keyMoments; }
    const Unit* recommendedLesson() const { return m_recommendedLesson; }

    /// Whether an expert's review would show key moments that this listener's review leaves out.
    bool hasAdvancedKeyMoments() const { return m_hasAdvancedKeyMoments; }

    /// Adapts the review to a listener at this stage. If a higher stage has been set before, that one stays.
    void raiseStageTo(coach::Stage stage);
    /// If the main line of the reviewed game or analysis has changed, discards the review and copies the new
    /// line. Returns whether the line had changed.
    bool resetIfSourceChanged();
    /// Opens the analysis board on the reviewed game or analysis, at that ply. A room's game is opened in a
    /// scratch copy. If the review is finished, the analysis gets a copy of it.
    AnalysisPtr analysisAt(OpenGames& games, int ply) const;

signals:
    void finished();

private:
    GameReview(People& people, SessionPtr source, Match match);

    void open();
    /// The match under review, as it now stands in the game or analysis. Null if it is no longer there.
    const Match* matchInSource() const;
    bool differsFromSource() const;
    /// Finds the key moments and the lesson for the listener's stage.
    void findWhatToTeach();
    void finish();

    People& m_people;
    /// The game or analysis under review. Null for a room's game, which goes on regardless of the review.
    SessionPtr m_source;
    /// An analysis can hold several positions, each with its own moves. This is the
    /// `AnalysisBoard::positionIndex` of the one under review. It is 0 for a game.
    int m_analysisPositionIndex = 0;
    Match m_match;
    Reviewer m_reviewer;
    coach::Stage m_stage = coach::Stage::Boxes;
    std::vector<int> m_keyMoments;
    bool m_hasAdvancedKeyMoments = false;
    Practice m_practice;
    const Unit* m_recommendedLesson = nullptr;
};

} // namespace puntigato
