#pragma once

#include "study/course/course.h"
#include "study/course/path.h"

namespace puntigato {

/// A piece of work that a teacher sets.
struct Task {
    /// A lesson, a round of the path or a set of puzzles.
    struct FromCourse {
        QString unit;
        bool operator==(const FromCourse&) const = default;
    };
    struct Challenge {
        Game game;
        Level rival;
        bool operator==(const Challenge&) const = default;
    };
    /// The teacher's own exercise, whose id is the task's.
    using Own = std::shared_ptr<const Unit>;
    using Content = std::variant<FromCourse, Challenge, Own>;

    QString id;
    int place;
    Content content;
    bool isForToday = true;

    /// A step of the path, under the id of that step.
    static Task of(const Step& step);
    static Own own(Match exercise, const QString& id);

    /// Null for a challenge, and for a unit that this version's course lacks.
    const Unit* unit() const;
    const Challenge* challenge() const { return std::get_if<Challenge>(&content); }
    bool isKnown() const { return challenge() || unit(); }
    /// How many exercises or wins finish it.
    int goal() const;

    /// "Las cadenas", or "Ganar a Chispa".
    QString title() const;
    /// "Lección de Puntito".
    QString kind() const;
    /// Both, and the question of the teacher's own exercise.
    QString label() const;
};

} // namespace puntigato
