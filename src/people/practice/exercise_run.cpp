#include "people/practice/exercise_run.h"

#include "study/coach/shared_coach.h"

namespace puntigato {

using Phase = Practice::Phase;

ExerciseRun::ExerciseRun(People& people, const Unit& unit, Scope scope)
    : m_people(people), m_scope(scope), m_unit(&unit) {
    if (unit.kind() == Exercise::Kind::Mistake || unit.kind() == Exercise::Kind::Made)
        m_unit = &m_ownedUnit.emplace(unit);
    connect(&m_practice, &Practice::changed, this, &ExerciseRun::noteAttempt);
    connect(&m_practice, &Practice::solved, this, &ExerciseRun::noteSolved);
}

ExerciseRun::ExerciseRun(People& people, AnalysisPtr document)
    : ExerciseRun(people, unitOf(document->board().document()), Scope::Course) {
    m_document = std::move(document);
    connect(&m_document->board(), &AnalysisBoard::edited, this, [this] { m_isDocumentEdited = true; });
}

int ExerciseRun::exercisesToFinish(const Unit& unit, Scope scope) {
    constexpr int puzzlesPerAssignedSet = 12;
    const auto all = static_cast<int>(unit.exercises.size());
    return unit.kind() == Exercise::Kind::Puzzle
               ? std::min(all,
                          scope == Scope::Task && !stepOf(unit) ? puzzlesPerAssignedSet : puzzlesPerRound)
               : all;
}

Setup ExerciseRun::setup() const {
    return m_people.current() ? exercise().setup(m_people.current()->colour) : exercise().setup();
}

int ExerciseRun::stars() const {
    return starsFor(helpNeededFor(m_marks.size(), m_marks.count(Mark::Unaided)));
}

bool ExerciseRun::isOutdated() const {
    if (!m_learner.isEmpty() && m_learner != m_people.currentId())
        return true;
    return m_document &&
           (!m_document->isOpen() || m_document->board().document().purpose != MatchPurpose::Exercise);
}

bool ExerciseRun::mayHint() const {
    const auto& source = exercise().source;
    return teacherAllowsHints() && m_practice.phase() != Phase::Solved && (!source || source->answer.proved);
}

// If a step of the path or a teacher's task was left unfinished, the exercises already solved still count.
void ExerciseRun::start(coach::Stage learnersStage) {
    m_learnersStage = learnersStage;
    m_askedIndices.clear();
    m_markedIndices.clear();
    m_marks.clear();
    if ((step() || m_scope == Scope::Task) && progress().solvedIn(*m_unit) < goal()) {
        for (int index = 0; const Exercise& each : m_unit->exercises) {
            if (progress().isSolved(each)) {
                m_markedIndices << index;
                m_marks << (progress().wasMissed(each) ? Mark::Helped : Mark::Unaided);
            }
            ++index;
        }
    }
    pose(progress().nextExerciseIn(*m_unit));
}

void ExerciseRun::restartIfDocumentEdited() {
    if (!std::exchange(m_isDocumentEdited, false))
        return;
    m_unit = &m_ownedUnit.emplace(unitOf(m_document->board().document()));
    start(m_learnersStage);
}

void ExerciseRun::noteHelp() {
    m_practice.takeBack();
    if (m_practice.phase() != Phase::Solved)
        noteMiss();
}

void ExerciseRun::previous() {
    pose(isPuzzleSet() ? m_askedIndices[placeInRun() - 1] : m_index - 1);
}

bool ExerciseRun::next() {
    if (isAtEnd())
        return false;
    if (exercise().source)
        pose(0);
    else if (isPuzzleSet())
        pose(m_askedIndices.last() == m_index ? progress().nextExerciseIn(*m_unit, m_askedIndices)
                                              : m_askedIndices[placeInRun() + 1]);
    else
        pose(m_index + 1);
    return true;
}

bool ExerciseRun::isLastExercise() const {
    const auto all = std::ssize(m_unit->activeExercises());
    return isPuzzleSet() ? m_askedIndices.size() == all && m_askedIndices.last() == m_index
                         : m_index + 1 == all;
}

void ExerciseRun::pose(int index) {
    m_index = index;
    if (!m_askedIndices.contains(index))
        m_askedIndices << index;
    m_firstRightMove.reset();
    m_hasFinishedUnit = false;
    if (progress().wasMissed(exercise()) && !progress().isSolved(exercise()))
        m_helpedIndices << index;
    Match match = exercise().match();
    match.setup = setup();
    m_practice.open(match);
    // Lessons and the easiest puzzles accept only a best move. The other exercises accept any move that still
    // wins.
    const bool acceptsAnyWin =
        exercise().kind != Exercise::Kind::Step && exercise().goal == Practice::Goal::Turn;
    m_practice.setLearner(stage(), acceptsAnyWin ? Practice::Strictness::Result : Practice::Strictness::Best);
    findIntroHint();
    if (const auto& source = exercise().source)
        m_practice.pose(exercise().goal, std::chrono::seconds(2), source->answer.moves);
    else
        m_practice.pose(isPuzzleSet() && exercise().goal == Practice::Goal::Move ? Practice::Goal::Boxes
                                                                                 : exercise().goal);
    emit posed();
}

void ExerciseRun::findIntroHint() {
    m_introHint.reset();
    m_worker.cancel();
    if (exercise().kind != Exercise::Kind::Step || m_index > 0)
        return;
    m_worker.start(
        [this, coach = sharedCoach(), position = exercise().position()](const Worker::JobContext& context) {
            context.deliver([this, hint = coach->hint(*position, context.budget(std::chrono::seconds(2)))] {
                m_introHint = hint;
                emit introHintChanged();
            });
        });
}

void ExerciseRun::noteMiss() {
    m_helpedIndices << m_index;
    m_people.markMissed(exercise());
}

void ExerciseRun::noteAttempt() {
    const auto& comment = m_practice.comment();
    if (!comment)
        return;
    const bool isRefuted = m_practice.phase() == Phase::Refuted;
    if (isRefuted)
        noteMiss();
    if (!isRefuted && !m_firstRightMove)
        m_firstRightMove = {m_practice.attempt(), *comment};
}

void ExerciseRun::noteSolved() {
    m_boxesTaken = m_practice.boxesTaken();
    m_people.markSolved(exercise());
    if (!exercise().source && !m_markedIndices.contains(m_index) && m_marks.size() < goal()) {
        m_markedIndices << m_index;
        m_marks << (m_helpedIndices.contains(m_index) ? Mark::Helped : Mark::Unaided);
        m_hasFinishedUnit = m_marks.size() == goal();
    }
    if (m_hasFinishedUnit && step())
        m_people.awardStars(*step(), stars());
    emit solved();
}

} // namespace puntigato
