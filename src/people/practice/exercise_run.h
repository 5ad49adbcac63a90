#pragma once

#include "people/roster/people.h"
#include "session/analysis_session.h"

namespace puntigato {

/// A sitting with a lesson, a set of puzzles, one's own mistakes or an exercise that somebody made. It
/// chooses what comes next, and credits those who are at the computer with what they solve or miss.
class ExerciseRun : public QObject {
    Q_OBJECT

public:
    /// The course leads on along the path. A teacher's task ends with its unit.
    enum class Scope { Course, Task };
    /// A best move, and the coach's comment on it.
    struct RightMove {
        Move move;
        coach::Comment comment;
    };

    /// How an exercise was solved.
    enum class Mark { Unaided, Helped };

    /// How many exercises finish a sitting: all of a lesson, a round of puzzles, or a dozen of a whole set
    /// that a teacher has set.
    static int goalOf(const Unit& unit, Scope scope);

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
    /// Null unless the unit is on a path.
    const Step* step() const { return stepOf(*m_unit); }
    /// With the learner in their own colour.
    Setup setup() const;
    const Exercise& exercise() const { return m_unit->exercises[m_index]; }
    /// The exercise's place in its unit.
    int index() const { return m_index; }
    /// Its place among those that this run has asked, from 0.
    int placeInRun() const { return static_cast<int>(m_seen.indexOf(m_index)); }
    /// Puzzles come in an order of the person's own, and the rest as they are listed.
    bool isInSet() const { return m_unit->kind() == Exercise::Kind::Puzzle; }
    /// At which the coach speaks: the learner's, or the exercise's if that is later.
    coach::Stage stage() const { return std::max(m_learnersStage, exercise().stage()); }
    bool mayBeHelped() const { return !m_people.barred().contains(Help::Hint); }
    /// Where the author's answer is not proved, the coach might contradict it.
    bool mayHint() const;
    const std::optional<RightMove>& firstRightMove() const { return m_firstRightMove; }
    /// Where the first step of a lesson has the learner look. Empty for any other exercise.
    const std::optional<coach::Hint>& pointer() const { return m_pointer; }

    int goal() const { return goalOf(*m_unit, m_scope); }
    /// Those that count towards the goal, in the order in which they were solved.
    const QList<Mark>& marks() const { return m_marks; }
    /// Whether this exercise has just reached the goal.
    bool hasFinishedUnit() const { return m_hasFinishedUnit; }
    /// What the learner scored in solving this exercise.
    int gain() const { return m_gain; }
    /// Once the goal is reached.
    int stars() const;
    /// Whether `next` would return false.
    bool isAtEnd() const {
        return (m_scope == Scope::Task || !exercise().source) && (m_marks.size() >= goal() || isLast());
    }
    bool hasPrevious() const { return (isInSet() ? placeInRun() : m_index) > 0; }

    /// Poses the exercise that fits the person's record.
    void start(coach::Stage learnersStage = coach::Stage::Boxes);
    /// Starts again if its document has been edited since.
    void followDocument();
    /// A hint, or a look at the analysis board, counts as a miss.
    void noteHelp();
    void previous();
    /// Returns false, and stays where it is, if nothing follows.
    bool next();

signals:
    void posed();
    void solved();
    void pointerChanged();

private:
    bool isLast() const;
    void pose(int index);
    void findPointer();
    void noteMiss();
    void noteAttempt();
    void noteSolved();

    People& m_people;
    Scope m_scope;
    coach::Stage m_learnersStage = coach::Stage::Boxes;
    AnalysisPtr m_document;
    bool m_isDocumentEdited = false;
    std::optional<Unit> m_copy;
    const Unit* m_unit;
    int m_index = 0;
    QList<int> m_seen; ///< Of this unit, in the order in which they were first asked.
    std::optional<RightMove> m_firstRightMove;
    QSet<int> m_counted; ///< The exercises that have a mark.
    QSet<int> m_helped;
    QList<Mark> m_marks;
    int m_gain = 0;
    bool m_hasFinishedUnit = false;
    std::optional<coach::Hint> m_pointer;
    Practice m_practice;
    Worker m_worker;
};

} // namespace puntigato
