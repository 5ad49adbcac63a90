#pragma once

#include "study/course/course.h"
#include "study/course/path.h"

namespace puntigato {

/// A piece of work that a teacher sets.
struct Task {
    /// A task to do a lesson, a round of the path or a set of puzzles.
    struct FromCourse {
        QString unit; ///< The id of the lesson, round or set.
        bool operator==(const FromCourse&) const = default;
    };
    /// A task to beat the machine at the level `rival`.
    struct Challenge {
        Game game;
        Level rival;
        bool operator==(const Challenge&) const = default;
    };
    /// An exercise that the teacher made. The exercise has the same id as its task.
    using CustomExercise = std::shared_ptr<const Unit>;
    using Content = std::variant<FromCourse, Challenge, CustomExercise>;

    QString id;
    int place; ///< The sort key of the task in the class's list of tasks.
    Content content;
    bool isForToday = true;

    /// Makes a task from a step of the learning path. The task gets the step's id.
    static Task of(const Step& step);
    /// Wraps the teacher's exercise in a unit, and gives the exercise that id.
    static CustomExercise makeCustomExercise(Match exercise, const QString& id);

    /// Null for a challenge, and for a unit that this version's course lacks.
    const Unit* unit() const;
    /// Null unless the task is a challenge.
    const Challenge* challenge() const { return std::get_if<Challenge>(&content); }
    /// False for a task that names a unit which this version's course lacks.
    bool isKnown() const { return challenge() || unit(); }
    /// How many exercises must be solved, or games won, to finish the task.
    int goal() const;

    /// The task's title in the current language, such as "Las cadenas" or "Ganar a Chispa".
    QString title() const;
    /// The kind of task in words, such as "Lección de Puntito".
    QString kind() const;
    /// The title followed by the kind. For the teacher's own exercise, its question replaces the kind.
    QString label() const;
};

} // namespace puntigato
