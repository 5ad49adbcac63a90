#pragma once

#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "storage/games/listed_game.h"
#include "study/course/path.h"

namespace puntigato {

/// The game whose cats stand on the ladder.
inline constexpr Game ladderGame = mainGame;

/// The board that a cat is challenged on. A win on a smaller one earns nothing.
BoardSize boardOf(Game game, Level level);

struct Rival {
    Seat seat;
    Level level;
};

/// The one cat that one person plays against.
std::optional<Rival> rivalIn(const Setup& setup);

/// Whether this is what challenging a cat of the ladder starts.
bool isOnLadder(const Setup& setup);

/// A finished game of one person against one cat, played fairly: from an empty board that is large enough,
/// and with no seat handed over.
struct Duel {
    enum class Result { Lost, Drawn, Won };

    Header header;
    Setup setup;
    Seat person;
    Level rival;
    Result result;
    std::set<Help> help;

    /// None unless it was won. Undoing is some aid, so is the coach, and both are much. Against a cat that
    /// cannot lose, a draw is as good as a win.
    int stars() const;
};

/// Moves that were undone count, as long as they could be redone.
std::optional<Duel> duelOf(const GameFacts& game);
inline std::optional<Duel> duelOf(const Match& match) {
    return duelOf(GameFacts::of(match));
}

} // namespace puntigato
