#pragma once

#include "play/players/setup.h"
#include "study/coach/practice.h"

/// The lessons and puzzles of resources/course/, which docs/contributors/coach.md describes.
namespace puntigato {

/// A step of a lesson, a puzzle, a mistake of one's own, or one that somebody made on the analysis board. The
/// learner is to move, and has the first seat in all but the last kind.
struct Exercise {
    enum class Kind { Step, Puzzle, Mistake, Made };

    Kind kind;
    QString id;        ///< Follows from the position, so that progress outlives a change of order.
    GameRecord record; ///< It has the opponent's last turn, if that is known, and no earlier moves.
    Practice::Goal goal = Practice::Goal::Turn;
    coach::Idea idea{}; ///< Of its best moves. A mistake has only that of the count of long chains.

    // In Spanish. Most puzzles have none.
    QByteArray text{};
    QByteArray praise{};
    bool showsChains = false;

    // A puzzle's, as its maker proved them.
    std::vector<Move> best{};
    std::vector<Move> solution{};
    int margin = 0;
    int depth = 0;
    bool isRetired =
        false; ///< It repeats an ending, so it is no longer asked. It still counts if it was solved.

    std::shared_ptr<const Match> source{}; ///< Of one that somebody made.

    /// What is asked, in the current language.
    QString question() const;
    /// For a puzzle, all that its solver needs and the board does not show: "¡Puedes ganar! Empezaste tú."
    QString givens() const;
    /// What a step says once it is solved.
    QString moral() const;
    /// For a puzzle on paper: "Fácil: quedan 3 turnos".
    QString grade() const;
    /// That of the learner whom it is for.
    coach::Stage stage() const;
    /// "Tú" and "Rival", with the learner in that colour.
    Setup setup(const Colour& colour = swatches().first()) const;
    Match match() const;
    const Table& table() const { return record.table(); }
    const PositionPtr& position() const { return record.position(); }
};

/// A lesson, a set of puzzles with mixed ideas, or the puzzles of a chapter. Puzzles go from easy to hard.
struct Unit {
    QString id;
    QByteArray spanishTitle;
    QByteArray spanishRule;
    std::vector<Exercise> exercises; ///< Never empty.

    /// All but the retired ones, which come last.
    std::span<const Exercise> asked() const {
        return {exercises.begin(), std::ranges::find(exercises, true, &Exercise::isRetired)};
    }
    Exercise::Kind kind() const { return exercises.front().kind; }
    Game game() const { return exercises.front().table().game; }
    QString title() const;
    /// What a lesson teaches, in one sentence.
    QString rule() const;
};

// Each list is read when it is first asked for.
const std::vector<Unit>& lessons();
const std::vector<Unit>& puzzleSets();

/// Of just that exercise.
Unit unitOf(const Match& exercise);

/// Null for none.
const Unit* lessonWithId(const QString& id);

} // namespace puntigato
