#pragma once

#include "people/roster/people.h"
#include "play/referee/cursor.h"
#include "session/open_games.h"
#include "study/coach/reviewer.h"

namespace puntigato {

/// The review of a game, or of the main line of an analysis. It works on a copy of the match. Once it is
/// done, it has kept the players' mistakes and found their lesson.
class GameReview : public QObject {
    Q_OBJECT

public:
    /// Whether a match has anything to review.
    static bool isPossible(const Match& match);

    /// Before the game is over, it counts as a hint.
    GameReview(People& people, const GamePtr& game);
    GameReview(People& people, const AnalysisPtr& analysis);

    /// Whether both are of the same game, or of the same position of an analysis.
    bool hasSameSource(const GameReview& other) const {
        return m_source && m_source == other.m_source && m_positionIndex == other.m_positionIndex;
    }
    /// Whether its source has closed, has no moves left, or is a game that has gone on.
    bool isOutdated() const;
    const Match& match() const { return m_match; }
    Reviewer& reviewer() { return m_reviewer; }
    /// For the board, where other moves are tried.
    Practice& practice() { return m_practice; }

    // These three are for the listener's stage, and are empty until the reviewer is done.
    const coach::Review& review() const { return m_review; }
    /// The plies of the people's key moments, in the order of play.
    const std::vector<int>& moments() const { return m_moments; }
    const Unit* lesson() const { return m_lesson; }

    void setStage(coach::Stage stage);
    /// If its analysis has another main line by now, it forgets the review and takes that line. Returns
    /// whether it did.
    bool followSource();
    /// Its source's analysis, or a scratch copy if it has no source, at that ply of the reviewed line. It
    /// gets the review.
    AnalysisPtr analysisAt(OpenGames& games, int ply) const;

signals:
    void finished();

private:
    GameReview(People& people, SessionPtr source, Match match);

    void open();
    /// What is being reviewed, as its source has it now. Null if the source no longer has it.
    const Match* matchInSource() const;
    bool differsFromSource() const;
    void fit();
    void finish();

    People& m_people;
    SessionPtr m_source;     ///< Null for a room's game, which goes on whatever is being reviewed.
    int m_positionIndex = 0; ///< In an analysis, which may go on to show another position.
    Match m_match;
    Reviewer m_reviewer;
    coach::Stage m_stage = coach::Stage::Counting;
    coach::Review m_review;
    std::vector<int> m_moments;
    Practice m_practice;
    const Unit* m_lesson = nullptr;
};

} // namespace puntigato
