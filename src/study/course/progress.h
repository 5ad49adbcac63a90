#pragma once

#include "storage/store/stored_file.h"
#include "study/course/knowledge.h"
#include "study/course/logbook.h"

namespace puntigato {

/// One person's way through the course and their own mistakes, kept in a file.
class Progress {
public:
    /// Of the person with those ids, or with none of whoever gives no name. After their own id come those of
    /// the people who were merged into them, whose files count too and are not written.
    explicit Progress(Store& store, const QStringList& ids = {}, const QString& name = {});

    /// Whether all that it knows is in its file.
    bool isWritten() const { return m_unwritten.isEmpty(); }

    bool isEmpty() const { return m_own.isEmpty() && m_ofMerged.isEmpty(); }
    bool isSolved(const Exercise& exercise) const {
        return m_own.solved.contains(exercise.id) || m_ofMerged.solved.contains(exercise.id);
    }
    /// Whether it was answered wrongly, or with help, before it was first solved.
    bool wasMissed(const Exercise& exercise) const {
        return m_own.missed.contains(exercise.id) || m_ofMerged.missed.contains(exercise.id);
    }
    int solvedIn(const Unit& unit) const;
    /// With the stars of their best duel with each cat.
    Knowledge knowledge(const std::map<Level, int>& duels) const;
    /// Of a lesson, the first step that is not solved, or 0 if all are. Of a set, a puzzle that is harder for
    /// each one solved at the first try, and easier for each one missed; if possible neither solved nor among
    /// `seen`.
    int nextIn(const Unit& unit, const QList<int>& seen = {}) const;
    /// "Mis errores", the longest due first; empty if none is. A mistake waits until its lesson has been met.
    std::optional<Unit> mistakesDue(const Knowledge& knowledge, QDate today) const;
    /// How many are yet to be learnt, due or not.
    int mistakesOwed() const;

    // These add to whatever the file holds by now. What cannot be written is tried again by the store.
    void markSolved(const Exercise& exercise, QDate today = QDate::currentDate());
    /// After a wrong move or a hint.
    void markMissed(const Exercise& exercise, QDate today = QDate::currentDate());
    /// The step keeps the most that it has earned.
    void award(const Step& step, int stars) { add({.stars = {{step.id, stars}}}); }
    /// Those that are known stay as they are.
    void noteMistakes(const std::vector<Mistake>& mistakes);
    void copyFrom(const Progress& other) { add(other.m_own); }
    /// Starts the course again. The files go to the bin. Throws a Problem.
    void clear();
    /// Adds what a file of the bin holds, and takes it from there. Throws a Problem.
    void restore(const QString& deleted);
    /// Takes in what other running copies have added. What cannot be read stays as it was known.
    void reload();

private:
    Logbook all() const { return Logbook(m_own) += m_ofMerged; }
    /// Only the first answer counts, since it is no longer due after that.
    void answerMistake(const Exercise& exercise, QDate today, void (Mistake::*answer)(QDate));
    void add(const Logbook& news);

    Store& m_store;
    std::vector<StoredFile<Logbook>> m_files; ///< The first is the one that is written.
    Logbook m_own;
    Logbook m_ofMerged;
    Logbook m_unwritten; ///< The rest is the file's, which another running copy may have cleared.
};

} // namespace puntigato
