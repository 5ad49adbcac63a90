#pragma once

#include "school/classroom/classes.h"
#include "school/records/log_entry.h"

namespace puntigato {

/// Writes down what pupils do at this computer, whether or not it was set. Those who sit together all get the
/// credit for an exercise, and for a game that one of them plays alone.
class Recorder : public QObject {
    Q_OBJECT
public:
    Recorder(const Classes& classes, const People& people, const OpenGames& games);

    /// All that this computer has of a pupil, written or not. Throws a Problem.
    PupilRecord recordOf(const QString& pupil) const;
    /// Results of that class from this computer, with no records yet.
    Results noResults(const SchoolClass& group) const;
    /// All that this computer has of the current class, written or not. A record that cannot be read is left
    /// out, and the store tells of it.
    Results results() const;
    /// The same, to be read on any thread.
    std::function<Results()> resultsLater() const;

signals:
    /// `results` has gained this, which may be of another class than the current one.
    void recorded(const QString& pupil, const puntigato::PupilRecord& news);

private:
    QStringList pupilsIn(const QList<Person>& people) const;
    /// Those for whom the game counts, with their seats.
    QList<std::pair<QString, Seat>> pupilsPlaying(const Match& match) const;
    bool hasSolved(const QString& pupil, const QString& exercise) const;
    void noteExercise(const Exercise& exercise, LogEntry::Kind outcome);
    void noteBeginning(const Match& match);
    void noteGame(const Match& match);
    /// It also notes who is sitting with the pupil.
    void add(const QString& pupil, PupilRecord news);
    /// For a class or a pupil whose data is about to be erased.
    void dropUnwritten(const QString& id);

    Store& m_store;
    const Classes& m_classes;
    const People& m_people;
    QMap<QString, PupilRecord> m_unwritten;
};

} // namespace puntigato
