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
    /// A task to win a duel against the cat of level `rival`.
    struct DuelToWin {
        Game game;
        Level rival;
        bool operator==(const DuelToWin&) const = default;
    };
    /// An exercise that the teacher made. The exercise has the same id as its task.
    using CustomExercise = std::shared_ptr<const Unit>;
    using Content = std::variant<FromCourse, DuelToWin, CustomExercise>;

    QString id;
    int place; ///< The sort key of the task in the class's list of tasks.
    Content content;
    bool isForToday = true;

    /// Makes a task from a step of the learning path. The task gets the step's id.
    static Task of(const Step& step);
    /// Wraps the teacher's exercise in a unit, and gives the exercise that id.
    static CustomExercise makeCustomExercise(Match exercise, const QString& id);

    /// The lesson, the puzzles or the teacher's exercise that the task asks for. Null if the task is a duel,
    /// or names a unit that this version's course lacks.
    const Unit* unit() const;
    /// The game and the cat to beat. Null unless the task is a duel.
    const DuelToWin* duelToWin() const { return std::get_if<DuelToWin>(&content); }
    /// Whether this version of the program can run the task. False if the task names a unit that the course
    /// lacks.
    bool isKnown() const { return duelToWin() || unit(); }
    /// How many exercises must be solved, or games won, to finish the task.
    int goal() const;

    /// The task's title in the current language, such as "Las cadenas" or "Ganar a Chispa".
    QString title() const;
    /// The kind of task in words, such as "Lección de Puntito".
    QString kind() const;
    /// A text such as "Las cadenas · Lección de Puntito": `title` followed by `kind`. For an exercise that
    /// the teacher made, the start of the exercise's question replaces `kind`.
    QString label() const;
};

} // namespace puntigato
