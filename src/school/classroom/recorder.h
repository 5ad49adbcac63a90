#pragma once

#include "school/classroom/classes.h"

namespace puntigato {

/// Writes down what pupils do at this computer, whether or not it was set. Those who sit together all get the
/// credit for an exercise, and for a game that one of them plays alone.
class Recorder : public QObject {
    Q_OBJECT
public:
    Recorder(const Classes& classes, const People& people, const OpenGames& games);
    /// Tries once more to write what is left.
    ~Recorder() override { flush(); }

    /// All that this computer has of the current class, written or not. Throws a Problem.
    Results results() const;
    /// Leaves `results` in that folder for the teacher, and returns the file. Throws a Problem.
    QString handIn(const QString& folder) const;
    /// Why the last could not be written; empty if all is well. It is tried again with the next.
    const QString& trouble() const { return m_trouble; }

signals:
    /// `results` may have grown.
    void recorded();

private:
    QStringList pupilsIn(const QList<Person>& people) const;
    bool hasSolved(const QString& pupil, const QString& exercise) const;
    void noteExercise(const Exercise& exercise, QSet<QString> Attempts::* outcome);
    void noteGame(const Match& match);
    void flush();

    const Classes& m_classes;
    const People& m_people;
    QMap<QString, PupilRecord> m_unwritten;
    QString m_trouble;
};

} // namespace puntigato
