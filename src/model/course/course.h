#pragma once

#include "model/coach/practice.h"
#include "model/players/setup.h"

/// The lessons and puzzles of resources/course/, which docs/coach.md describes.
namespace puntigato {

/// A step of a lesson, or a puzzle. The learner has the first seat, and is to move.
struct Exercise {
    QString id; ///< Follows from the position, so that progress outlives a change of order.
    GameRecord record;
    coach::Idea idea; ///< Of every best first move.
    Practice::Goal goal;

    // A lesson's, in Spanish.
    QByteArray text{};
    QByteArray praise{};
    bool showsChains = false;

    // A puzzle's, as its maker proved them.
    std::vector<Move> best{};
    std::vector<Move> solution{};
    int margin = 0;
    int depth = 0;

    /// What is asked, in the current language.
    QString question() const;
    /// For a puzzle: "¡Puedes ganar!"
    QString stake() const;
    /// What is said once it is solved.
    QString moral() const;
    /// For a puzzle: "Fácil: quedan 3 turnos".
    QString grade() const;
    /// "Tú" and "Rival".
    Setup setup() const;
    Match match() const;
    const Table& table() const { return record.table(); }
    const PositionPtr& position() const { return record.position(); }
};

/// A lesson, or a set of puzzles on one idea.
struct Unit {
    enum class Kind { Lesson, Puzzles };

    Kind kind;
    Game game;
    QByteArray spanishTitle;
    std::vector<Exercise> exercises;

    QString title() const;
};

// In the order in which they are taken. Each is read when it is first asked for.
const std::vector<Unit>& lessons();
const std::vector<Unit>& puzzleSets();

/// The first lesson that has this idea; null if there is none.
const Unit* lessonOn(coach::Idea idea);

/// After the last lesson come the puzzles, and after those, null.
const Unit* unitAfter(const Unit& unit);

} // namespace puntigato
