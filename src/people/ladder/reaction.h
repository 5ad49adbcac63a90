#pragma once

#include "play/referee/match.h"

namespace puntigato {

enum class Mood { Calm, Thinking, Pleased, Surprised };

/// A cat's mood and remark at one point of a game.
struct Reaction {
    /// What the cat remarks on. It makes `BigCapture`, `OverlookedBox` and `Blocked` at most once each in a
    /// game, and they are shown until the person moves again.
    enum class Remark {
        BigCapture,    ///< The person took `bigCaptureBoxes` boxes or more in one turn.
        OverlookedBox, ///< The cat left a box that it could have closed.
        Blocked,       ///< The person blocked the cat's three in a row.
        Lost,          ///< The cat lost.
        Drew,
        Won, ///< The cat won.
    };

    Mood mood = Mood::Calm;
    std::optional<Remark> remark{};
    int boxes = 0; ///< For `BigCapture`: how many boxes the person took.

    /// The remark in the current language; empty if there is none.
    QString words() const;
};

/// Taking this many boxes in one turn is worth a celebration.
inline constexpr int bigCaptureBoxes = 3;

/// The boxes taken in the turn that ends after `ply` moves. It is 0 in a game without points.
int boxesInTurnEndingAt(const GameRecord& record, int ply);

/// The reaction of the cat in seat `cat` after `ply` moves. The game must have two seats.
Reaction reactionOf(const GameRecord& record, int ply, Seat cat);

/// A true sentence about something that the seat did well, to show after it has lost.
QString praiseOf(const GameRecord& record, Seat seat);

} // namespace puntigato
