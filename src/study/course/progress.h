#pragma once

#include "storage/store/stored_file.h"
#include "study/course/knowledge.h"
#include "study/course/progress_data.h"

namespace puntigato {

/// One person's progress in the course, and the mistakes that they have to try again, kept in a file.
class Progress {
public:
    /// Reads the progress files of `ids`. The first id is the person's own. The others are the ids of people
    /// who were merged into this person; their files are read, but never added to. With no ids, this is the
    /// progress of whoever plays without a name.
    explicit Progress(Store& store, const QStringList& ids = {}, const QString& name = {});

    /// Whether every change has been written to the file.
    bool isWritten() const { return m_unsavedChanges.isEmpty(); }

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
    /// What the person knows, from this progress and from `duels`, which has the stars of their best duel
    /// against each cat.
    Knowledge knowledge(const std::map<Level, int>& duels) const;
    /// The index of the exercise to ask next. In a lesson it is the first step that is not solved, or 0 if
    /// all are. In a set of puzzles, the choice gets harder with each puzzle solved at the first try, and
    /// easier with each miss. If possible, the puzzle is neither solved nor among `seen`.
    int nextExerciseIn(const Unit& unit, const QList<int>& seen = {}) const;
    /// A unit of the person's past mistakes that are due ("Mis errores"), the most overdue first. Empty if
    /// none is due. A mistake is left out until the person has reached the lesson on it.
    std::optional<Unit> mistakesDue(const Knowledge& knowledge, QDate today) const;

    // Records that the exercise was solved. Like the other functions that add progress, it merges its change
    // into the file's current contents, so that another running copy's changes are not lost. If the write
    // fails, the store retries it.
    void markSolved(const Exercise& exercise, QDate today = QDate::currentDate());
    /// Records that the learner made a wrong move in the exercise, or took a hint.
    void markMissed(const Exercise& exercise, QDate today = QDate::currentDate());
    /// Records the stars that a step has earned, unless it has earned more before.
    void awardStars(const Step& step, int stars) {
        if (stars > m_own.stars.value(step.id))
            add({.stars = {{step.id, stars}}});
    }
    /// Adds new mistakes. Any that is already recorded keeps its state.
    void noteMistakes(const std::vector<Mistake>& mistakes);
    void copyFrom(const Progress& other) { add(other.m_own); }
    /// Clears all progress, by moving the progress files to the bin. Throws a Problem.
    void clear();
    /// Restores progress that was cleared. `deleted` is the path of a progress file in the bin. Its contents
    /// are merged into the current progress. If the merged progress is then saved, the file is erased from
    /// the bin. Throws a Problem.
    void restore(const QString& deleted);
    /// Reads the files again, to take in what other running copies have added. If a file cannot be read, what
    /// was known from it is kept.
    void reload();

private:
    /// Records an answer to an exercise that repeats a past mistake, if that mistake is due. `answer` is
    /// `Mistake::noteSolved` or `Mistake::noteMissed`. Both postpone the mistake, so only the first answer of
    /// the day counts.
    void recordMistakeAnswer(const Exercise& exercise, QDate today, void (Mistake::*answer)(QDate));
    void add(const ProgressData& changes);

    Store& m_store;
    /// The progress files. The first is the person's own, and is the only one that is written.
    std::vector<StoredFile<ProgressData>> m_files;
    ProgressData m_own;
    ProgressData m_merged; ///< The progress of the people who were merged into this person.
    /// The changes that are not in the file yet. A reload sets `m_own` to the file's contents plus these. It
    /// does not keep the old `m_own`, which could bring back progress that another running copy has cleared.
    ProgressData m_unsavedChanges;
};

} // namespace puntigato
