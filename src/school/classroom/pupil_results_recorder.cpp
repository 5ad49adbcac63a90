#include "school/classroom/pupil_results_recorder.h"

#include "crypto/hashing.h"
#include "play/entropy.h"
#include "text/problem.h"

#include <QSysInfo>

namespace puntigato {

PupilResultsRecorder::PupilResultsRecorder(const Classes& classes, const People& people,
                                           const OpenGames& games)
    : m_store(games.saved().store()), m_classes(classes), m_people(people) {
    connect(&people, &People::solved, this,
            [this](const Exercise& exercise) { noteExercise(exercise, LogEntry::Kind::Solved); });
    connect(&people, &People::missed, this,
            [this](const Exercise& exercise) { noteExercise(exercise, LogEntry::Kind::Missed); });
    connect(&games, &OpenGames::gameBegun, this, &PupilResultsRecorder::noteGameBegun);
    connect(&games, &OpenGames::gameEnded, this, &PupilResultsRecorder::noteGameEnded);
    connect(&classes, &Classes::erasing, this, &PupilResultsRecorder::dropUnsavedResults);
}

PupilRecord PupilResultsRecorder::recordOf(const QString& pupil) const {
    const SchoolClass* group = m_classes.ofPupil(pupil);
    return group ? m_classes.folderOf(*group).recordOf(pupil) += m_unsavedResults.value(pupil)
                 : PupilRecord();
}

// The computer's id is a hash of a stored random salt and the computer's identity. So clones, which share the
// salt, still get different ids. The salt also keeps the id from revealing anything about the computer.
Results PupilResultsRecorder::emptyResults(const SchoolClass& group) const {
    QString salt;
    m_classes.folderOf(group).tryToChangeLocalState([&](LocalClassState& localState) {
        if (localState.salt.isEmpty())
            localState.salt = randomId();
        salt = localState.salt;
    });
    const QString systemHash = m_classes.teacher().thisComputer().systemHash;
    return {group.id,
            group.settings.name,
            {},
            crypto::hmac(salt.toUtf8(), systemHash.toUtf8()).toHex().first(16),
            QSysInfo::machineHostName()};
}

Results PupilResultsRecorder::results() const {
    return resultsReader()();
}

std::function<Results()> PupilResultsRecorder::resultsReader() const {
    const SchoolClass& group = *m_classes.current();
    return [heading = emptyResults(group), pupils = group.pupils, classFolder = m_classes.folder(),
            unwritten = m_unsavedResults] {
        Results results = heading;
        for (const Pupil& pupil : pupils) {
            PupilRecord record = unwritten.value(pupil.id);
            try {
                record += classFolder.recordOf(pupil.id);
            } catch (const Problem&) { // NOLINT(bugprone-empty-catch): the store reports the error.
            }
            if (record != PupilRecord())
                results.records.insert(pupil.id, record);
        }
        return results;
    };
}

QStringList PupilResultsRecorder::pupilsIn(const QList<Person>& people) const {
    QStringList pupils;
    for (const Person& person : people)
        pupils << m_classes.pupilsIn(person);
    return pupils;
}

bool PupilResultsRecorder::hasSolved(const QString& pupil, const QString& exercise) const {
    try {
        return m_classes.folderOf(*m_classes.ofPupil(pupil))
            .scoresOf(pupil)
            .attempts.solved.contains(exercise);
    } catch (const Problem&) {
        return false; // Assume that it is unsolved: recording the exercise again does no harm.
    }
}

QList<std::pair<QString, Seat>> PupilResultsRecorder::pupilsPlaying(const Match& match) const {
    QList<std::pair<QString, Seat>> playing;
    for (const Seat seat : match.setup.humanSeats()) {
        const Person* player = m_people.roster().withId(match.setup.players[seat].person);
        if (!player || !match.isGame())
            continue;
        const bool creditsAllPresent =
            match.setup.humanSeats().size() == 1 && m_people.present().contains(*player);
        for (const QString& pupil : pupilsIn(creditsAllPresent ? m_people.present() : QList{*player}))
            playing.emplace_back(pupil, seat);
    }
    return playing;
}

void PupilResultsRecorder::noteExercise(const Exercise& exercise, LogEntry::Kind outcome) {
    if (exercise.kind == Exercise::Kind::Mistake)
        return;
    for (const QString& pupil : pupilsIn(m_people.present())) {
        Attempts additions{.log = {LogEntry::now(outcome, exercise.id).line()}};
        if (!hasSolved(pupil, exercise.id))
            (outcome == LogEntry::Kind::Solved ? additions.solved : additions.missed) << exercise.id;
        add(pupil, {additions});
    }
}

void PupilResultsRecorder::noteGameBegun(const Match& match) {
    for (const auto& [pupil, seat] : pupilsPlaying(match))
        add(pupil, {{.log = {LogEntry::now(LogEntry::Kind::Began, match.header.id).line()}}});
}

void PupilResultsRecorder::noteGameEnded(const Match& match) {
    for (const auto& [pupil, seat] : pupilsPlaying(match))
        if (const auto additions = PupilRecord::ofEndedGame(match, seat))
            add(pupil, *additions);
}

void PupilResultsRecorder::add(const QString& pupil, PupilRecord additions) {
    if (const QStringList present = pupilsIn(m_people.present()); present.contains(pupil))
        for (const QString& partner : present)
            if (partner != pupil && m_classes.ofPupil(pupil)->pupil(partner))
                additions.attempts.log << LogEntry::now(LogEntry::Kind::SatWith, partner).line();
    const auto write = [classFolder = m_classes.folderOf(*m_classes.ofPupil(pupil)), pupil,
                        unwritten = m_unsavedResults[pupil] += additions] {
        classFolder.add(pupil, unwritten);
    };
    if (m_store.writeOrRetry(pupil, write))
        m_unsavedResults.remove(pupil);
    emit recorded(pupil, additions);
}

// `id` may be a pupil's or a class's. Matching by prefix covers both, since a pupil's id begins with their
// class's id.
void PupilResultsRecorder::dropUnsavedResults(const QString& id) {
    for (const QString& pupil : m_unsavedResults.keys()) {
        if (pupil.startsWith(id)) {
            m_store.stopRetrying(pupil);
            m_unsavedResults.remove(pupil);
        }
    }
}

} // namespace puntigato
