#pragma once

#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "storage/games/listed_game.h"
#include "study/course/path.h"

namespace puntigato {

/// The game whose cats make up the ladder. A *cat* is a machine level with a name and a face, and the
/// *ladder* is the cats in order of strength.
inline constexpr Game ladderGame = mainGame;

/// The board size for a duel against that cat. A win on a smaller board earns no stars.
BoardSize duelBoardOf(Game game, Level level);

struct Rival {
    Seat seat;
    Level level;
};

/// The cat's seat and level. Empty unless the set-up is one person against one cat.
std::optional<Rival> rivalIn(const Setup& setup);

/// Whether the set-up is that of a duel on the ladder: one person against a cat of `ladderGame`, on that
/// cat's board, with no special start.
bool isOnLadder(const Setup& setup);

/// A finished game of one person against one cat that counts for stars. It must have begun on an empty board
/// at least as large as the cat's, and no seat may have changed hands.
struct Duel {
    enum class Result { Lost, Drawn, Won };

    MatchHeader header;
    Setup setup;
    Seat person;
    Level rival;
    Result result;
    std::set<Help> help; ///< The kinds of help that the person used.

    /// The stars that the duel earns. A win earns three, less one for undoing and one for any other help. Any
    /// other result earns none, except that a draw against the cat that cannot lose counts as a win.
    int stars() const;
};

/// The game as a duel; empty if it is not one. Moves that were undone but can still be redone count as
/// played.
std::optional<Duel> duelOf(const GameFacts& game);
inline std::optional<Duel> duelOf(const Match& match) {
    return duelOf(GameFacts::of(match));
}

} // namespace puntigato
