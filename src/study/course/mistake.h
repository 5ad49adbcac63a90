#pragma once

#include "study/course/course.h"

#include <QDate>

namespace puntigato {

/// A position where someone went wrong, which comes back as a puzzle until it is learnt.
struct Mistake {
    Game game;
    QString position; ///< Its text, with the mover as the first player.
    QDate due;
    int owed = 1;     ///< How many more times it is to be solved at the first try.
    int tries = 0;    ///< How many times it has been asked.
    QString lesson{}; ///< The id of the one on its cause. Release 2 did not note it.

    bool isDue(QDate today) const { return owed > 0 && due <= today; }
    /// It is mirrored in another way at each try, and its id is `position`. Throws a Problem if that is none,
    /// or the game is over in it.
    Exercise exercise() const;

    void noteSolved(QDate today);
    void noteMissed(QDate today);

    bool operator==(const Mistake&) const = default;
};

/// Of the seat's key moments, those that are proved, have a cause, and were not lost already.
std::vector<Mistake> mistakesOf(const GameRecord& record, const coach::Review& review, Seat seat,
                                QDate today);

} // namespace puntigato
