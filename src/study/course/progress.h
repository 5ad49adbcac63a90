#pragma once

#include "storage/store/stored_file.h"
#include "study/course/knowledge.h"
#include "study/course/progress_data.h"

namespace puntigato {

/// One person's progress in the course, and the mistakes that they have to try again, kept in a file.
class Progress {
public:
    /// The first of `ids` is the person's own. The others are those of people who were merged into them,
    /// whose files are read too but are not added to. With no ids, this is the progress of whoever plays
    /// without a name.
    explicit Progress(Store& store, const QStringList& ids = {}, const QString& name = {});

    /// Whether every change has been written to the file.
    bool isWritten() const { return m_unwritten.isEmpty(); }

    /// Everything that is recorded of the person, and of those who were merged into them.
    ProgressData all() const { return ProgressData(m_own) += m_merged; }
    bool isEmpty() const { return m_own.isEmpty() && m_merged.isEmpty(); }
    bool isSolved(const Exercise& exercise) const {
        return m_own.solved.contains(exercise.id) || m_merged.solved.contains(exercise.id);
    }
    /// Whether the exercise was answered wrongly, or with help, before it was first solved.
    bool wasMissed(const Exercise& exercise) const {
        return m_own.missed.contains(exercise.id) || m_merged.missed.contains(exercise.id);
    }
    int solvedIn(const Unit& unit) const;
    /// `duels` has the stars of the person's best duel against each cat.
    Knowledge knowledge(const std::map<Level, int>& duels) const;
    /// The index of the exercise to ask next. In a lesson it is the first step that is not solved, or 0 if
    /// all are. In a set of puzzles, the choice gets harder with each puzzle solved at the first try, and
    /// easier with each miss. If possible, the puzzle is neither solved nor among `seen`.
    int nextIn(const Unit& unit, const QList<int>& seen = {}) const;
    /// The unit "Mis errores": the mistakes that are due, the most overdue first, or nothing if none is due.
    /// A mistake is not asked until its lesson has been met.
    std::optional<Unit> mistakesDue(const Knowledge& knowledge, QDate today) const;

    // The next five functions add to whatever the file holds at that moment. If a write fails, the store
    // tries it again.
    void markSolved(const Exercise& exercise, QDate today = QDate::currentDate());
    /// Call this after a wrong move or a hint.
    void markMissed(const Exercise& exercise, QDate today = QDate::currentDate());
    /// The step keeps the most stars that it has ever earned.
    void award(const Step& step, int stars) { add({.stars = {{step.id, stars}}}); }
    /// Adds new mistakes. Any that is already recorded keeps its state.
    void noteMistakes(const std::vector<Mistake>& mistakes);
    void copyFrom(const Progress& other) { add(other.m_own); }
    /// Starts the course again. The files go to the bin. Throws a Problem.
    void clear();
    /// Adds the contents of a progress file that is in the bin, and erases that file once they are written.
    /// Throws a Problem.
    void restore(const QString& deleted);
    /// Reads the files again, to take in what other running copies have added. If a file cannot be read, what
    /// was known from it is kept.
    void reload();

private:
    /// Only the first answer counts, since the mistake is no longer due after it.
    void answerMistake(const Exercise& exercise, QDate today, void (Mistake::*answer)(QDate));
    void add(const ProgressData& changes);

    Store& m_store;
    /// The first is the person's own, and is the only one written.
    std::vector<StoredFile<ProgressData>> m_files;
    ProgressData m_own;
    ProgressData m_merged; ///< From the files of the people who were merged into this person.
    /// The changes that are not in the file yet. Only these are kept on a reload, since another running copy
    /// may have cleared the file.
    ProgressData m_unwritten;
};

} // namespace puntigato
