#pragma once

#include "rules/games.h"
#include "rules/random.h"

#include <functional>

namespace puntigato {

/// What is on a board of Puntito before its first move.
struct Start {
    enum class Kind {
        Empty,
        Swedish,   ///< The border is drawn.
        Icelandic, ///< Its left and bottom sides are.
        Short,     ///< Some safe lines are, at random.
        // Boards of other shapes, from which the rest is cut away.
        Cross,
        Diamond,
        Frame,
        Stairs,
    };
    static constexpr int mostHandicap = 9;

    Kind kind = Kind::Empty;
    int handicap = 0; ///< The boxes that `favoured` begins with.
    Seat favoured = 0;

    bool isPlain() const { return kind == Kind::Empty && handicap == 0; }
    bool operator==(const Start&) const = default;
};

/// Whether the board can have it, with a game left to play and no box on offer.
bool fits(const Start& start, BoardSize board);

/// Gives what the mover of a game of two gains from here on with best play, if that is quick to prove.
using QuickValue = std::function<std::optional<int>(const Position&)>;

/// It must fit. A box more can change who has control, and so cost more than it gives. Where `valueOf`
/// answers, the boxes of a handicap are therefore placed so that each is worth about one.
PositionPtr startOf(const Table& table, const Start& start, Random& random, const QuickValue& valueOf = {});

} // namespace puntigato
