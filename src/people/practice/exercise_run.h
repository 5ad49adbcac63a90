#pragma once

#include "people/roster/people.h"
#include "session/analysis_session.h"

namespace puntigato {

/// Takes a learner once through a unit of exercises. A unit is a lesson, a set of puzzles, the person's own
/// mistakes, or an exercise that somebody made. This class chooses each next exercise, and records what is
/// solved or missed for all the people at the computer.
class ExerciseRun : public QObject {
    Q_OBJECT

public:
    /// Why the unit is being done. With `Course`, the learner is following the path, and is led to its next
    /// step afterwards. With `Task`, a teacher has set the unit, and nothing follows it.
    enum class Scope { Course, Task };
    /// A best move, and the coach's comment on it.
    struct RightMove {
        Move move;
        coach::MoveComment comment;
    };

    /// How an exercise was solved.
    enum class Mark { Unaided, Helped };

    /// How many exercises of the unit must be solved to finish it. For puzzles that is `puzzlesPerRound`, or
    /// twelve if a teacher has set a whole set. For any other unit it is all the exercises.
    static int exercisesToFinish(const Unit& unit, Scope scope);

    /// Runs the exercises of `unit`, which must outlive the run. The exceptions are a unit of past mistakes
    /// and a unit made on the analysis board, which are copied.
    ExerciseRun(People& people, const Unit& unit, Scope scope);
    /// Runs the one exercise that `document` holds, which somebody made on the analysis board.
    ExerciseRun(People& people, AnalysisPtr document);

    Practice& practice() { return m_practice; }
    const Progress& progress() const { return m_people.progress(); }
    Scope scope() const { return m_scope; }
    /// The open analysis that holds the exercise. Null unless the exercise was opened from a file.
    const AnalysisPtr& document() const { return m_document; }
    /// Whether the run must be ended. It must if the person who began it is no longer playing, since further
    /// work would be credited to someone else. It also must if the exercise's `document` has been closed, or
    /// is no longer an exercise.
    bool isOutdated() const;

    const Unit& unit() const { return *m_unit; }
    /// The step of the path that the unit belongs to. Null if the unit is not on a path.
    const Step* step() const { return stepOf(*m_unit); }
    /// The exercise's set-up, with the learner in their own colour.
    Setup setup() const;
    const Exercise& exercise() const { return m_unit->exercises[m_index]; }
    /// The current exercise's index in its unit.
    int index() const { return m_index; }
    /// The current exercise's position among those that this run has asked, from 0.
    int placeInRun() const { return static_cast<int>(m_askedIndices.indexOf(m_index)); }
    /// Whether the unit is a set of puzzles. Puzzles come in an order that depends on the person's results,
    /// while other exercises come as they are listed.
    bool isPuzzleSet() const { return m_unit->kind() == Exercise::Kind::Puzzle; }
    /// The stage at which the coach speaks: the learner's stage, or the exercise's if that is more advanced.
    coach::Stage stage() const { return std::max(m_learnersStage, exercise().stage()); }
    bool teacherAllowsHints() const { return !m_people.barred().contains(Help::Hint); }
    /// Whether a hint may be given now. An exercise from the analysis board has no hints unless its answer is
    /// proved, since the coach might contradict its author.
    bool mayHint() const;
    const std::optional<RightMove>& firstRightMove() const { return m_firstRightMove; }
    /// The hint that is shown unasked in the first step of a lesson, to tell the learner where to look. Empty
    /// for any other exercise, and until the search has found it.
    const std::optional<coach::Hint>& introHint() const { return m_introHint; }

    /// How many exercises must be solved to finish the unit.
    int goal() const { return exercisesToFinish(*m_unit, m_scope); }
    /// For each solved exercise that counts towards `goal`, whether it needed help. They are in the order in
    /// which they were solved.
    const QList<Mark>& marks() const { return m_marks; }
    /// Whether solving the current exercise has just finished the unit.
    bool hasFinishedUnit() const { return m_hasFinishedUnit; }
    /// How many boxes the learner took in solving this exercise.
    int boxesTaken() const { return m_boxesTaken; }
    /// The stars that this run earns. The number is meaningful only once the unit is finished.
    int stars() const;
    /// Whether there is no further exercise for `next` to go to.
    bool isAtEnd() const {
        return (m_scope == Scope::Task || !exercise().source) &&
               (m_marks.size() >= goal() || isLastExercise());
    }
    bool hasPrevious() const { return (isPuzzleSet() ? placeInRun() : m_index) > 0; }

    /// Begins the run, with the exercise that suits the person's progress.
    void start(coach::Stage learnersStage = coach::Stage::Boxes);
    void restartIfDocumentEdited();
    /// Records that the learner has had a hint or looked at the analysis board. It takes back a wrong move,
    /// and counts the exercise as missed unless it is solved already.
    void noteHelp();
    void previous();
    /// Goes on to the next exercise. Returns false, and changes nothing, if there is none.
    bool next();

signals:
    /// Emitted when an exercise has been put on the board for the learner to solve.
    void posed();
    void solved();
    void introHintChanged();

private:
    bool isLastExercise() const;
    void pose(int index);
    void findIntroHint();
    void noteMiss();
    void noteAttempt();
    void noteSolved();

    People& m_people;
    QString m_learner = m_people.currentId(); ///< Who began the run. Empty for the nameless player.
    Scope m_scope;
    coach::Stage m_learnersStage = coach::Stage::Boxes;
    AnalysisPtr m_document;
    bool m_isDocumentEdited = false;
    std::optional<Unit> m_ownedUnit; ///< Owns the unit if that is not one of the course's.
    const Unit* m_unit;
    int m_index = 0;
    /// The indices of the exercises that this run has asked, in the order in which each was first asked.
    QList<int> m_askedIndices;
    std::optional<RightMove> m_firstRightMove;
    QSet<int> m_markedIndices; ///< The exercises that have an entry in `m_marks`.
    QSet<int> m_helpedIndices; ///< The exercises that were missed, or needed help.
    QList<Mark> m_marks;
    int m_boxesTaken = 0;
    bool m_hasFinishedUnit = false;
    std::optional<coach::Hint> m_introHint;
    Practice m_practice;
    Worker m_worker;
};

} // namespace puntigato
