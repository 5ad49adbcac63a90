#pragma once

#include "school/classroom/classes.h"
#include "school/records/log_entry.h"

namespace puntigato {

/// Records what pupils do at this computer, whether or not the teacher set it as a task.
///
/// When pupils share the computer, each gets the credit for an exercise. Each also gets the credit for a game
/// that one of them plays against the machine.
class PupilResultsRecorder : public QObject {
    Q_OBJECT
public:
    PupilResultsRecorder(const Classes& classes, const People& people, const OpenGames& games);

    /// The pupil's record on this computer, including what has not been saved yet. Throws a Problem.
    PupilRecord recordOf(const QString& pupil) const;
    /// Returns a `Results` that names the class and this computer, and has no pupils' records yet.
    Results emptyResults(const SchoolClass& group) const;
    /// The results of the current class on this computer, including what has not been saved yet. A record
    /// that cannot be read is left out, and the store reports the error to the user.
    Results results() const;
    /// Returns a function that does what `results` does, and that any thread may call later.
    std::function<Results()> resultsReader() const;

signals:
    /// Emitted when `additions` are added to the pupil's record. The pupil need not be in the current class.
    void recorded(const QString& pupil, const puntigato::PupilRecord& additions);

private:
    QStringList pupilsIn(const QList<Person>& people) const;
    /// The pupils who get the credit for the game, each with the seat that counts as theirs.
    QList<std::pair<QString, Seat>> pupilsPlaying(const Match& match) const;
    bool hasSolved(const QString& pupil, const QString& exercise) const;
    void noteExercise(const Exercise& exercise, LogEntry::Kind outcome);
    void noteGameBegun(const Match& match);
    void noteGameEnded(const Match& match);
    /// Adds to the pupil's record, and also logs which classmates are at the computer with them.
    void add(const QString& pupil, PupilRecord additions);
    /// Drops the unsaved results of a class or a pupil whose data is about to be erased.
    void dropUnsavedResults(const QString& id);

    Store& m_store;
    const Classes& m_classes;
    const People& m_people;
    /// What could not be saved yet, by pupil. The store keeps retrying.
    QMap<QString, PupilRecord> m_unsavedResults;
};

} // namespace puntigato
