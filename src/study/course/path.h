#pragma once

#include "play/players/game_profile.h"
#include "study/course/course.h"

#include <QMap>
#include <QSet>

/// The path is the suggested order of the lessons, the puzzles and the duels against the cats, which are the
/// machine levels. docs/reference/path.md describes it.
namespace puntigato {

/// Which of the two paths: `Boxes` is for Puntito, and `Grid` for both 3×3 games.
enum class Path { Boxes, Grid };

inline constexpr int maxStars = 3;
inline constexpr int puzzlesPerRound = 5;

/// How much help the learner needed to finish a step. The stars of lessons, rounds and duels all follow from
/// this.
enum class HelpNeeded { None, Some, Much };
constexpr int starsFor(HelpNeeded helpNeeded) {
    return maxStars - static_cast<int>(helpNeeded);
}
/// Rates how much help a step needed. `exercises` is how many exercises the step had, and `unaided` how many
/// were solved with no wrong move and no hint.
HelpNeeded helpNeededFor(qsizetype exercises, qsizetype unaided);
/// The stars in words, such as "2 de 3 estrellas".
QString describeStars(int stars);

struct Chapter;

/// One thing to do on a path: a lesson, a round of puzzles, or a duel against a cat.
struct Step {
    enum class Kind { Lesson, Round, Duel };

    const Chapter* chapter;
    Kind kind;
    QString id; ///< The key of the step's stars in a progress file.

    /// The step's exercises; null for a duel. The puzzles are read when a round's unit is first asked for.
    const Unit* unit() const;
    /// The step's name on the path, such as "Las cadenas", "5 problemas" or "Gana a Chispa".
    QString title() const;
};

/// The steps that teach one idea: its lessons, a round of puzzles on it, and a duel with the cat that the
/// idea helps to beat.
struct Chapter {
    Path path;
    int number; ///< The chapter's number within its path, counted from 1.
    Level cat;
    std::vector<Step> steps{}; ///< The lessons, then the round of puzzles, then the duel.

    Game game() const { return path == Path::Boxes ? mainGame : Game::Gato; }
    const Step& round() const { return steps[steps.size() - 2]; }
    const Step& duel() const { return steps.back(); }
    QString title() const;
};

/// All the chapters, with those of Puntito first. Pointers to them and to their steps stay valid for as long
/// as the program runs.
const std::vector<Chapter>& chapters();
std::span<const Chapter> chaptersOf(Path path);
const Chapter& chapterOf(Level cat);
/// The step with this `Step::id`. Null if there is none.
const Step* stepWithId(const QString& id);
/// The step of the path whose exercises are this unit. Null if the unit is not on a path.
const Step* stepOf(const Unit& unit);

/// Works out the stars for a progress file from release 1 or 2, which lists only the solved exercises. The
/// result has the stars that those releases showed, by `Step::id`. The stars that they gave for a set of
/// puzzles go to one of today's rounds.
QMap<QString, int> starsOfRelease2(const QSet<QString>& solved);

} // namespace puntigato
