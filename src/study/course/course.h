#pragma once

#include "play/players/setup.h"
#include "study/coach/practice.h"

/// The lessons and puzzles of resources/course/, which docs/contributors/coach.md describes.
namespace puntigato {

/// A position for a learner to solve: a step of a lesson, a puzzle, one of the learner's own mistakes, or an
/// exercise that somebody made on the analysis board. The learner is to move, and has the first seat in every
/// kind but `Made`.
struct Exercise {
    enum class Kind { Step, Puzzle, Mistake, Made };

    Kind kind;
    /// The id under which progress is recorded. It is derived from the position, so that progress survives a
    /// change in the order of the exercises.
    QString id;
    /// The position to solve. Its only moves are the opponent's last turn, if that is known.
    GameRecord record;
    Practice::Goal goal = Practice::Goal::Turn;
    /// The idea of the best moves. An exercise of `Kind::Mistake` has one only if the mistake was about
    /// counting long chains.
    coach::Idea idea{};

    QByteArray text{};   ///< What the learner is asked to do, in Spanish. Empty for most puzzles.
    QByteArray praise{}; ///< What is said after a right answer, in Spanish. Empty for most puzzles.
    /// Whether the board marks the chains during this exercise.
    bool showsChains = false;

    // `best`, `solution`, `margin` and `depth` are set only for a puzzle. The tool `make-puzzles` proved
    // them.
    std::vector<Move> best{};     ///< Every best first move.
    std::vector<Move> solution{}; ///< The moves of one whole best turn.
    int margin = 0;               ///< The final margin with best play.
    int depth = 0;                ///< How many turns best play lasts.
    /// Whether the puzzle is no longer asked, because it repeats the ending of others. It still counts for
    /// whoever has solved it.
    bool isRetired = false;

    /// For an exercise that was made on the analysis board, its document; otherwise null.
    std::shared_ptr<const Match> source{};

    /// The text that tells the learner what to do, in the current language.
    QString question() const;
    /// The facts that the learner needs and the board does not show, such as the result to aim for and who
    /// started: "¡Puedes ganar! Empezaste tú."
    QString cluesText() const;
    /// What a lesson's step says once it is solved, in the current language.
    QString translatedPraise() const;
    /// The difficulty of a printed puzzle: "Fácil: quedan 3 turnos".
    QString difficultyLabel() const;
    /// The stage of the learner whom the exercise is meant for.
    coach::Stage stage() const;
    /// The set-up for the exercise: the learner ("Tú") in that colour, against "Rival". An exercise from the
    /// analysis board keeps its own players.
    Setup setup(const Colour& colour = swatches().first()) const;
    Match match() const;
    const Table& table() const { return record.table(); }
    const PositionPtr& position() const { return record.position(); }
};

/// A list of exercises: a lesson, a set of puzzles with mixed ideas, or the puzzles of a chapter. Puzzles go
/// from easy to hard.
struct Unit {
    QString id;
    QByteArray spanishTitle;
    QByteArray spanishRule;
    std::vector<Exercise> exercises; ///< Never empty.

    /// The exercises that are still asked, which are those before the retired ones at the end of `exercises`.
    std::span<const Exercise> activeExercises() const {
        return {exercises.begin(), std::ranges::find(exercises, true, &Exercise::isRetired)};
    }
    Exercise::Kind kind() const { return exercises.front().kind; }
    Game game() const { return exercises.front().table().game; }
    QString title() const;
    /// What a lesson teaches, in one sentence.
    QString rule() const;
};

// The course's lessons and its sets of puzzles. Each list is read from the resources on first use.
const std::vector<Unit>& lessons();
const std::vector<Unit>& puzzleSets();

/// Wraps an exercise that somebody made on the analysis board in a unit of its own.
Unit unitOf(const Match& exercise);

/// The lesson with this id, such as "leave-two". Null if there is none.
const Unit* lessonWithId(const QString& id);

} // namespace puntigato
