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
    /// The ply that is being looked at.
    Cursor& chosen() { return m_chosen; }
    /// For the board, where other moves are tried.
    Practice& practice() { return m_practice; }
    /// Null until the review is done, and if there is none.
    const Unit* lesson() const { return m_lesson; }
    /// The plies that are worth a look: the players' worst moves, and then their finest.
    std::vector<int> moments() const;

    /// If its analysis has another main line by now, it forgets the review and takes that line. Returns
    /// whether it did.
    bool followSource();
    /// Its source's analysis, or a scratch copy if it has no source, at that ply of the reviewed line.
    AnalysisPtr analysisAt(OpenGames& games, int ply) const;

signals:
    void finished();

private:
    GameReview(People& people, SessionPtr source, Match match);

    void open();
    /// What is being reviewed, as its source has it now. Null if the source no longer has it.
    const Match* matchInSource() const;
    bool differsFromSource() const;
    void finish();

    People& m_people;
    SessionPtr m_source;     ///< Null for a room's game, which goes on whatever is being reviewed.
    int m_positionIndex = 0; ///< In an analysis, which may go on to show another position.
    Match m_match;
    Reviewer m_reviewer;
    Practice m_wholeGame; ///< It only holds the match, for the cursor.
    Cursor m_chosen{m_wholeGame.referee()};
    Practice m_practice;
    const Unit* m_lesson = nullptr;
};

} // namespace puntigato
