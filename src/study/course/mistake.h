#pragma once

#include "engine/coach/stages.h"
#include "study/course/course.h"

#include <QDate>

namespace puntigato {

/// A position where a person went wrong in a game. It is asked again as a puzzle until they have learnt it.
struct Mistake {
    Game game;
    QString position;     ///< The position as text, with the mover as the first player.
    QDate due;            ///< The day from which it may be asked.
    int solvesNeeded = 1; ///< How many more times it must be solved at the first try. At 0 it is learnt.
    int tries = 0;        ///< How many times it has been asked.
    /// The id of the lesson that teaches how to avoid the mistake. It is empty in files from release 2.
    QString lesson{};

    bool isDue(QDate today) const { return solvesNeeded > 0 && due <= today; }
    /// The mistake as an exercise, whose id is `position`. The board is mirrored or rotated differently from
    /// one try to the next. Throws a Problem if `position` is not valid, or is a finished game.
    Exercise exercise() const;

    void noteSolved(QDate today);
    void noteMissed(QDate today);

    bool operator==(const Mistake&) const = default;
};

/// Returns the mistakes of one seat that are worth asking again. They are the review's key moments whose
/// verdict is proved and for which there is a lesson. Moves in a game that was already lost are left out.
std::vector<Mistake> mistakesOf(const GameRecord& record, const coach::StagedReview& review, Seat seat,
                                QDate today);

} // namespace puntigato
