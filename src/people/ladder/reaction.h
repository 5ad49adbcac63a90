#pragma once

#include "play/referee/match.h"

namespace puntigato {

enum class Mood { Calm, Thinking, Pleased, Surprised };

/// How a cat takes a game, as it stood after so many plies.
struct Reaction {
    /// Each of the first three is made at most once in a game, and stands until the person moves again.
    enum class Remark {
        BigHaul,    ///< The person took a long chain in one turn.
        Overlooked, ///< The cat left a box that it could have closed.
        Blocked,    ///< The person stopped its three in a row.
        Lost,
        Drew,
        Won,
    };

    Mood mood = Mood::Calm;
    std::optional<Remark> remark{};
    int boxes = 0; ///< Of a big haul.

    /// In the current language; empty without a remark.
    QString words() const;
};

/// As many boxes in one turn are worth a celebration.
inline constexpr int bigHaul = 3;

/// What the turn that ends after so many plies has scored.
int haulEndingAt(const GameRecord& record, int ply);

/// The game has two seats.
Reaction reactionOf(const GameRecord& record, int ply, Seat cat);

/// Something true that the seat did well, for a game that it lost.
QString praiseOf(const GameRecord& record, Seat seat);

} // namespace puntigato
