#pragma once

#include "study/course/path.h"

#include <map>

namespace puntigato {

/// What one person knows, from their lessons, puzzles and games. Everything that adapts to a learner asks
/// this class.
class Knowledge {
public:
    Knowledge() = default;
    /// `stars` has the stars of lessons and rounds by step id, `solved` the ids of the solved exercises, and
    /// `duels` the stars of the best duel against each cat.
    Knowledge(QMap<QString, int> stars, QSet<QString> solved, const std::map<Level, int>& duels);

    bool isEmpty() const { return m_stars.isEmpty() && m_solved.isEmpty(); }
    int starsOf(const Step& step) const { return m_stars.value(step.id); }
    /// The total of the stars on both paths.
    int stars() const;
    bool isDone(const Step& step) const;

    /// The strongest cat of that path that the person has beaten.
    std::optional<Level> strongestCatBeaten(Path path) const;
    /// The chapter that the person has reached: the one after the chapter of the strongest cat that they have
    /// beaten. It is the first chapter if they have beaten no cat, and the last if they have beaten the last
    /// cat.
    const Chapter& chapter(Path path) const;
    /// The first step of the person's chapter that is not done. Once the last cat is beaten, it is the first
    /// step that the person skipped, or null if there is none.
    const Step* next(Path path) const;
    /// The chapter of the person's next step. If no step is left, it is the chapter that they have reached.
    const Chapter& chapterOfNextStep(Path path) const {
        return next(path) ? *next(path)->chapter : chapter(path);
    }
    /// The step to take after one that was just finished: the next undone step of its chapter, or else
    /// `next`.
    const Step* after(const Step& step) const;

    /// Whether the person has finished the lesson with this id, or has beaten its chapter's cat or a stronger
    /// one.
    bool hasReachedLesson(const QString& lesson) const;
    /// The stage at which the coach speaks to the person.
    coach::Stage stage() const;

private:
    QMap<QString, int> m_stars; ///< The stars of each step of the path, keyed by `Step::id`.
    QSet<QString> m_solved;
};

} // namespace puntigato
