#pragma once

#include "study/course/path.h"

#include <map>

namespace puntigato {

/// What one person knows, from their lessons, puzzles and games. Whatever fits itself to a learner asks this.
class Knowledge {
public:
    Knowledge() = default;
    /// With the stars of lessons and rounds by their ids, the exercises that were solved, and the stars of
    /// the best duel with each cat.
    Knowledge(QMap<QString, int> stars, QSet<QString> solved, const std::map<Level, int>& duels);

    bool isEmpty() const { return m_stars.isEmpty() && m_solved.isEmpty(); }
    int starsOf(const Step& step) const { return m_stars.value(step.id); }
    /// Of both paths.
    int stars() const;
    bool isDone(const Step& step) const;

    /// The strongest of that path that they have beaten.
    std::optional<Level> bestBeaten(Path path) const;
    /// Where they stand: the chapter after that cat's, or the last.
    const Chapter& chapter(Path path) const;
    /// The first of that chapter's steps that is not done. With the last cat beaten it is the first one that
    /// they skipped, and null if there is none.
    const Step* next(Path path) const;
    /// That of the next step, if there is one.
    const Chapter& chapterInHand(Path path) const {
        return next(path) ? *next(path)->chapter : chapter(path);
    }
    /// What follows a step that they have just finished: the rest of its chapter, and then `next`.
    const Step* after(const Step& step) const;

    /// Whether they have taken that lesson, or have gone past its chapter.
    bool hasMet(const QString& lesson) const;
    /// At which the coach speaks to them.
    coach::Stage stage() const;

private:
    QMap<QString, int> m_stars; ///< By the ids of steps.
    QSet<QString> m_solved;
};

} // namespace puntigato
