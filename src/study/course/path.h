#pragma once

#include "play/players/game_profile.h"
#include "study/course/course.h"

#include <QMap>
#include <QSet>

/// The one way through the lessons, the puzzles and the cats, which docs/reference/path.md describes.
namespace puntigato {

/// Puntito has a path, and the two games of 3×3 share another.
enum class Path { Boxes, Grid };

inline constexpr int mostStars = 3;
inline constexpr int puzzlesInARound = 5;

/// The one rule for the stars of every step that has been finished.
enum class Aid { None, Some, Much };
constexpr int starsFor(Aid aid) {
    return mostStars - static_cast<int>(aid);
}
/// For so many exercises, of which some were solved with no slip and no help.
Aid aidIn(qsizetype exercises, qsizetype unaided);
/// "2 de 3 estrellas".
QString describeStars(int stars);

struct Chapter;

/// One thing to do.
struct Step {
    enum class Kind { Lesson, Round, Duel };

    const Chapter* chapter;
    Kind kind;
    QString id; ///< It names the step's stars in a file of progress.

    /// Null for a duel. The puzzles are read when a round's are first asked for.
    const Unit* unit() const;
    /// "Las cadenas", "5 problemas" or "Gana a Chispa".
    QString title() const;
};

/// One idea: its lessons, a round of puzzles on it, and a duel with the cat who falls to it.
struct Chapter {
    Path path;
    int number; ///< From 1 in each path.
    Level cat;
    std::vector<Step> steps{}; ///< The last two are the round and the duel.

    Game game() const { return path == Path::Boxes ? mainGame : Game::Gato; }
    const Step& round() const { return steps[steps.size() - 2]; }
    const Step& duel() const { return steps.back(); }
    QString title() const;
};

/// Those of Puntito first. They last for as long as the program.
const std::vector<Chapter>& chapters();
std::span<const Chapter> chaptersOf(Path path);
const Chapter& chapterOf(Level cat);
/// Null for none.
const Step* stepWithId(const QString& id);
/// Null for a unit that is not on a path.
const Step* stepOf(const Unit& unit);

/// The stars that releases 1 and 2 gave for these exercises, by the ids of today's steps. Those of each set
/// of puzzles go to one round.
QMap<QString, int> starsOfRelease2(const QSet<QString>& solved);

} // namespace puntigato
