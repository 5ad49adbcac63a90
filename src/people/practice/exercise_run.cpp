#include "people/practice/exercise_run.h"

namespace puntigato {

using Phase = Practice::Phase;

ExerciseRun::ExerciseRun(People& people, const Unit& unit, Scope scope)
    : m_people(people), m_scope(scope), m_unit(&unit) {
    if (unit.kind() == Exercise::Kind::Mistake || unit.kind() == Exercise::Kind::Made)
        m_unit = &m_copy.emplace(unit);
    connect(&m_practice, &Practice::changed, this, &ExerciseRun::noteAttempt);
    connect(&m_practice, &Practice::solved, this, &ExerciseRun::noteSolved);
}

ExerciseRun::ExerciseRun(People& people, AnalysisPtr document)
    : ExerciseRun(people, unitOf(document->board().document()), Scope::Course) {
    m_document = std::move(document);
    connect(&m_document->board(), &AnalysisBoard::edited, this, [this] { m_isDocumentEdited = true; });
}

bool ExerciseRun::isOutdated() const {
    return m_document &&
           (!m_document->isOpen() || m_document->board().document().purpose != Purpose::Exercise);
}

bool ExerciseRun::mayHint() const {
    const auto& source = exercise().source;
    return mayBeHelped() && m_practice.phase() != Phase::Solved && (!source || source->answer.proved);
}

void ExerciseRun::start() {
    m_seen.clear();
    pose(progress().nextIn(*m_unit));
}

void ExerciseRun::followDocument() {
    if (!std::exchange(m_isDocumentEdited, false))
        return;
    m_unit = &m_copy.emplace(unitOf(m_document->board().document()));
    start();
}

void ExerciseRun::noteHint() {
    m_practice.takeBack();
    m_people.markMissed(exercise());
}

void ExerciseRun::previous() {
    pose(isInSet() ? m_seen[placeInRun() - 1] : m_index - 1);
}

bool ExerciseRun::next() {
    if (endsTask())
        return false;
    if (exercise().source) {
        pose(0);
    } else if (!isLast() && isInSet()) {
        pose(m_seen.last() == m_index ? progress().nextIn(*m_unit, m_seen) : m_seen[placeInRun() + 1]);
    } else if (!isLast()) {
        pose(m_index + 1);
    } else if (const Unit* following = m_copy ? nullptr : unitAfter(*m_unit)) {
        m_unit = following;
        start();
    } else {
        return false;
    }
    return true;
}

bool ExerciseRun::isLast() const {
    const auto all = std::ssize(m_unit->exercises);
    return isInSet() ? m_seen.size() == all && m_seen.last() == m_index : m_index + 1 == all;
}

void ExerciseRun::pose(int index) {
    m_index = index;
    if (!m_seen.contains(index))
        m_seen << index;
    m_firstRightMove.reset();
    m_hasFinishedUnit = false;
    m_practice.open(exercise().match());
    if (const auto& source = exercise().source)
        m_practice.pose(exercise().goal, std::chrono::seconds(2), source->answer.moves);
    else
        m_practice.pose(exercise().goal);
    emit posed();
}

void ExerciseRun::noteAttempt() {
    const auto& comment = m_practice.comment();
    if (!comment)
        return;
    const bool isRefuted = m_practice.phase() == Phase::Refuted;
    if (comment->slip || isRefuted)
        m_people.markMissed(exercise());
    if (!isRefuted && !m_firstRightMove)
        m_firstRightMove = {m_practice.attempt(), *comment};
}

void ExerciseRun::noteSolved() {
    const bool hadAllStars = hasAllStars();
    m_people.markSolved(exercise());
    m_hasFinishedUnit = !exercise().source && hasAllStars() && (!hadAllStars || isLast());
    emit solved();
}

} // namespace puntigato
