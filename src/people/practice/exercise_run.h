#pragma once

#include "people/roster/people.h"
#include "session/analysis_session.h"

namespace puntigato {

/// A sitting with a lesson, a set of puzzles, one's own mistakes or an exercise that somebody made. It
/// chooses what comes next, and credits those who are at the computer with what they solve or miss.
class ExerciseRun : public QObject {
    Q_OBJECT

public:
    /// The course goes on into the next unit. A teacher's task ends with its own.
    enum class Scope { Course, Task };
    /// A best move, and the coach's comment on it.
    struct RightMove {
        Move move;
        coach::Comment comment;
    };

    /// A unit that is not the course's is copied.
    ExerciseRun(People& people, const Unit& unit, Scope scope);
    /// The exercise that this document is.
    ExerciseRun(People& people, AnalysisPtr document);

    Practice& practice() { return m_practice; }
    const Progress& progress() const { return m_people.progress(); }
    Scope scope() const { return m_scope; }
    /// Null unless it was opened from a file.
    const AnalysisPtr& document() const { return m_document; }
    /// Whether its document has closed, or is no exercise any more.
    bool isOutdated() const;

    const Unit& unit() const { return *m_unit; }
    const Exercise& exercise() const { return m_unit->exercises[m_index]; }
    /// The exercise's place in its unit.
    int index() const { return m_index; }
    /// Its place among those that this run has asked, from 0.
    int placeInRun() const { return static_cast<int>(m_seen.indexOf(m_index)); }
    /// Puzzles come in an order of the person's own, and the rest as they are listed.
    bool isInSet() const { return m_unit->kind() == Exercise::Kind::Puzzle; }
    bool mayBeHelped() const { return !m_people.barred().contains(Help::Hint); }
    /// Where the author's answer is not proved, the coach might contradict it.
    bool mayHint() const;
    const std::optional<RightMove>& firstRightMove() const { return m_firstRightMove; }
    /// Whether solving this exercise has just earned the last of the unit's stars.
    bool hasFinishedUnit() const { return m_hasFinishedUnit; }
    /// Whether the teacher's task has nothing after this exercise.
    bool endsTask() const { return m_scope == Scope::Task && (isLast() || (isInSet() && m_hasFinishedUnit)); }
    bool hasPrevious() const { return (isInSet() ? placeInRun() : m_index) > 0; }

    /// Poses the exercise that fits the person's record.
    void start();
    /// Starts again if its document has been edited since.
    void followDocument();
    /// A hint counts as a miss.
    void noteHint();
    void previous();
    /// Returns false, and stays where it is, if nothing follows.
    bool next();

signals:
    void posed();
    void solved();

private:
    bool isLast() const;
    bool hasAllStars() const { return progress().starsIn(*m_unit) == Progress::mostStars; }
    void pose(int index);
    void noteAttempt();
    void noteSolved();

    People& m_people;
    Scope m_scope;
    AnalysisPtr m_document;
    bool m_isDocumentEdited = false;
    std::optional<Unit> m_copy;
    const Unit* m_unit;
    int m_index = 0;
    QList<int> m_seen; ///< Of this unit, in the order in which they were first asked.
    std::optional<RightMove> m_firstRightMove;
    bool m_hasFinishedUnit = false;
    Practice m_practice;
};

} // namespace puntigato
