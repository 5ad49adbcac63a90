#include "school/classroom/recorder.h"

#include "crypto/hashing.h"
#include "play/entropy.h"
#include "school/classroom/results_folder.h"
#include "text/problem.h"

#include <QSysInfo>

namespace puntigato {

Recorder::Recorder(const Classes& classes, const People& people, const OpenGames& games)
    : m_store(games.saved().store()), m_classes(classes), m_people(people) {
    connect(&people, &People::solved, this,
            [this](const Exercise& exercise) { noteExercise(exercise, &Attempts::solved); });
    connect(&people, &People::missed, this,
            [this](const Exercise& exercise) { noteExercise(exercise, &Attempts::missed); });
    connect(&games, &OpenGames::gameEnded, this, &Recorder::noteGame);
    connect(&classes, &Classes::erasing, this, &Recorder::dropUnwritten);
}

PupilRecord Recorder::recordOf(const QString& pupil) const {
    const SchoolClass* group = m_classes.ofPupil(pupil);
    return group ? m_classes.folderOf(*group).recordOf(pupil) += m_unwritten.value(pupil) : PupilRecord();
}

// The id differs between clones, which have the same salt, and tells nothing to whoever lacks the salt.
Results Recorder::noResults(const SchoolClass& group) const {
    QString salt;
    try {
        m_classes.folderOf(group).changeHere([&](ClassHere& here) {
            if (here.salt.isEmpty())
                here.salt = randomId();
            salt = here.salt;
        });
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the results matter more than the id.
    }
    const QString mark = m_classes.teacher().thisComputer().mark;
    return {group.id,
            group.terms.name,
            {},
            crypto::mac(salt.toUtf8(), mark.toUtf8()).toHex().first(16),
            QSysInfo::machineHostName()};
}

Results Recorder::results() const {
    const SchoolClass& group = *m_classes.current();
    Results results = noResults(group);
    for (const Pupil& pupil : group.pupils) {
        PupilRecord record;
        try {
            record = recordOf(pupil.id);
        } catch (const Problem&) {
            record = m_unwritten.value(pupil.id);
        }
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
        return false; // Noting it again does no harm.
    }
}

void Recorder::noteExercise(const Exercise& exercise, QSet<QString> Attempts::* outcome) {
    PupilRecord news;
    news.attempts.*outcome << exercise.id;
    for (const QString& pupil : pupilsIn(m_people.present()))
        if (exercise.kind != Exercise::Kind::Mistake && !hasSolved(pupil, exercise.id))
            add(pupil, news);
}

void Recorder::noteGame(const Match& match) {
    for (const Seat seat : match.setup.people()) {
        const Person* player = m_people.roster().withId(match.setup.players[seat].person);
        if (!player)
            continue;
        const bool isForAll = match.setup.people().size() == 1 && m_people.present().contains(*player);
        for (const QString& pupil : pupilsIn(isForAll ? m_people.present() : QList{*player}))
            if (const auto played = PlayedGame::of(match, seat))
                add(pupil, {.games = {*played}});
    }
}

void Recorder::add(const QString& pupil, const PupilRecord& news) {
    const auto write = [kept = m_classes.folderOf(*m_classes.ofPupil(pupil)), pupil,
                        unwritten = m_unwritten[pupil] += news] { kept.add(pupil, unwritten); };
    if (m_store.writeOrRetry(pupil, write))
        m_unwritten.remove(pupil);
    emit recorded(pupil, news);
}

// A pupil's id begins with that of their class.
void Recorder::dropUnwritten(const QString& id) {
    for (const QString& pupil : m_unwritten.keys()) {
        if (pupil.startsWith(id)) {
            m_store.stopRetrying(pupil);
            m_unwritten.remove(pupil);
        }
    }
}

} // namespace puntigato
