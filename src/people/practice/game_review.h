#pragma once

#include "people/roster/people.h"
#include "play/referee/cursor.h"
#include "session/open_games.h"
#include "study/coach/reviewer.h"

namespace puntigato {

/// The review of a game, or of the main line of an analysis. That game or analysis is the review's *source*,
/// and the review works on a copy of its match. When it finishes, it records the players' mistakes and finds
/// the lesson that they call for.
class GameReview : public QObject {
    Q_OBJECT

public:
    /// Whether a match has anything to review.
    static bool isPossible(const Match& match);

    /// Reviewing a game before it is over counts as a hint.
    GameReview(People& people, const GamePtr& game);
    GameReview(People& people, const AnalysisPtr& analysis);

    /// Whether both reviews are of the same game, or of the same position of an analysis.
    bool hasSameSource(const GameReview& other) const {
        return m_source && m_source == other.m_source && m_positionIndex == other.m_positionIndex;
    }
    /// Whether the source has closed, has no moves left to review, or is a game whose moves have changed.
    bool isOutdated() const;
    const Match& match() const { return m_match; }
    Reviewer& reviewer() { return m_reviewer; }
    /// Drives the review's board, on which other moves can be tried.
    Practice& practice() { return m_practice; }

    // These three are fitted to the listener's stage, and are empty until the reviewer is done.
    const coach::Review& review() const { return m_review; }
    /// The plies of the people's key moments, in the order of play.
    const std::vector<int>& moments() const { return m_moments; }
    const Unit* lesson() const { return m_lesson; }

    void setStage(coach::Stage stage);
    /// If the source's main line has changed, forgets the review and takes the new line. Returns whether it
    /// did.
    bool followSource();
    /// Opens the source's analysis at that ply of the reviewed line, or a scratch copy if there is no source.
    /// The analysis is given the review, if that is finished.
    AnalysisPtr analysisAt(OpenGames& games, int ply) const;

signals:
    void finished();

private:
    GameReview(People& people, SessionPtr source, Match match);

    void open();
    /// The source's current version of the match under review. Null if the source no longer has it.
    const Match* matchInSource() const;
    bool differsFromSource() const;
    /// Fits the finished review to the listener's stage, and finds the key moments and the lesson.
    void fit();
    void finish();

    People& m_people;
    SessionPtr m_source; ///< Null for a room's game, which goes on regardless of the review.
    /// Which position of the analysis is reviewed. The analysis may later show another.
    int m_positionIndex = 0;
    Match m_match;
    Reviewer m_reviewer;
    coach::Stage m_stage = coach::Stage::Counting;
    coach::Review m_review;
    std::vector<int> m_moments;
    Practice m_practice;
    const Unit* m_lesson = nullptr;
};

} // namespace puntigato
