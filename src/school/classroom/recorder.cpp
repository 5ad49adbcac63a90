#include "school/classroom/recorder.h"

#include "school/classroom/results_folder.h"
#include "text/problem.h"

namespace puntigato {

Recorder::Recorder(const Classes& classes, const People& people, const OpenGames& games)
    : m_classes(classes), m_people(people) {
    connect(&people, &People::solved, this,
            [this](const Exercise& exercise) { noteExercise(exercise, &Attempts::solved); });
    connect(&people, &People::missed, this,
            [this](const Exercise& exercise) { noteExercise(exercise, &Attempts::missed); });
    connect(&games, &OpenGames::gameEnded, this, &Recorder::noteGame);
}

Results Recorder::results() const {
    const SchoolClass& group = *m_classes.current();
    Results results{group.id, group.terms.name};
    for (const Pupil& pupil : group.pupils) {
        PupilRecord record = m_classes.folder().recordOf(pupil.id);
        record += m_unwritten.value(pupil.id);
        if (record != PupilRecord())
            results.records.insert(pupil.id, record);
    }
    return results;
}

QString Recorder::handIn(const QString& folder) const {
    return puntigato::handIn(results(), m_classes.folder(), folder);
}

QStringList Recorder::pupilsIn(const QList<Person>& people) const {
    QStringList pupils;
    for (const Person& person : people)
        pupils << m_classes.pupilsIn(person);
    return pupils;
}

bool Recorder::hasSolved(const QString& pupil, const QString& exercise) const {
    try {
        return m_classes.folderOf(*m_classes.ofPupil(pupil))
            .scoresOf(pupil)
            .attempts.solved.contains(exercise);
    } catch (const Problem&) {
        return false; // The file is about to be moved aside.
    }
}

void Recorder::noteExercise(const Exercise& exercise, QSet<QString> Attempts::* outcome) {
    for (const QString& pupil : pupilsIn(m_people.present()))
        if (exercise.kind != Exercise::Kind::Mistake && !hasSolved(pupil, exercise.id))
            m_unwritten[pupil].attempts.*outcome << exercise.id;
    flush();
    emit recorded();
}

void Recorder::noteGame(const Match& match) {
    for (const Seat seat : match.setup.people()) {
        const Person* player = m_people.roster().withId(match.setup.players[seat].person);
        if (!player)
            continue;
        const bool isForAll = match.setup.people().size() == 1 && m_people.present().contains(*player);
        for (const QString& pupil : pupilsIn(isForAll ? m_people.present() : QList{*player}))
            if (const auto played = PlayedGame::of(match, seat))
                m_unwritten[pupil] += {.games = {*played}};
    }
    flush();
    emit recorded();
}

void Recorder::flush() {
    m_trouble.clear();
    for (const QString& pupil : m_unwritten.keys()) {
        try {
            if (const SchoolClass* group = m_classes.ofPupil(pupil))
                m_classes.folderOf(*group).add(pupil, m_unwritten[pupil]);
            m_unwritten.remove(pupil);
        } catch (const Problem& problem) {
            m_trouble = problem.message();
        }
    }
}

} // namespace puntigato
