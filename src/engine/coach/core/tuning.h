#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The coach's tuned constants. None of them affects how the machine players play.
namespace puntigato::coach::tuning {

/// For `rankMoves`, which searches each move again and again, with more nodes at each try.
namespace ranking {
inline constexpr std::int64_t firstNodes = 128; ///< The nodes of a move's first try.
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
inline constexpr int growth = 4; ///< The factor by which the nodes grow from one try to the next.
/// The search of the position itself gets this many times the nodes of each extra job that follows it: the
/// position's estimate, and each of the best lines.
inline constexpr int rootToExtraNodeRatio = 4;
/// A move whose result is not proved gets this many times the nodes of one that lacks only its margin.
inline constexpr int resultToMarginNodeRatio = 16;
/// A move that may well win gets this many times the nodes of one that looks lost.
inline constexpr int hopefulToLosingNodeRatio = 4;
/// The search of the position itself gets at least the nodes of one move for every so many moves that are not
/// proved yet.
inline constexpr int movesPerRoot = 4;
/// The share of the budget for valuing moves. The rest is for the best lines and the reason.
inline constexpr double shareForValues = 0.92;
/// Limits the search for the best move's reason. In an opening whose value comes from the book, finding who
/// has control could take minutes.
inline constexpr std::int64_t nodesForTheReason = 250'000;
/// How many moves are shown of a line that is not proved.
inline constexpr std::size_t guessedLineLength = 6;
inline constexpr std::int64_t nodesForAGuess = 500; ///< The nodes for each move of such a line.
} // namespace ranking

/// For `Coach::review`. Each share is a fraction of the budget that is left when its step begins.
namespace review {
inline constexpr double shareForProofs = 0.6;
inline constexpr double shareForDeeperProofs = 0.85; ///< For `Coach::deepen`, which makes no estimates.
inline constexpr double shareForExplanations = 0.5;
inline constexpr double shareForEstimates = 0.6;
inline constexpr double shareForSacrifices = 0.5;
/// The nodes for proving margins in the first round. They double with each round.
inline constexpr std::int64_t firstNodes = 1000;
/// In each round, proving results gets this many times the nodes of proving margins.
inline constexpr int resultToMarginNodeRatio = 2;
/// Limits the search for why a move is good. In an opening, finding who has control can take longer than
/// finding the value.
inline constexpr std::int64_t nodesForAReason = 30'000;
} // namespace review

/// Fitted to `master`'s games on 6×6 to 10×10, with other seeds than the benchmark's.
namespace estimates {
/// How many visits the search tree gets, where control does not decide the game.
inline constexpr int visits = 400;
/// A position with up to `boxes` open boxes gets an estimate only if at most `turns` turns are left. Earlier
/// in the game an estimate is little better than none.
struct Horizon {
    int boxes;
    int turns;
};
inline constexpr std::array horizons{Horizon{25, 20}, Horizon{39, 18}, Horizon{64, 28}, Horizon{81, 24}};
// The odds of winning are raised to one of these powers: the first for the tree's estimates, and the second
// where control decides the game. The tree averages best play with worse play, so its odds are too even.
inline constexpr double boldnessOfCloseGame = 1.5;
inline constexpr double boldnessWithControl = 0.7;
// Where control decides the game, the estimated lead counts in full with up to `turnsToBeTrusted` turns left,
// and shrinks by `doubtPerTurn` for each further turn.
inline constexpr int turnsToBeTrusted = 18;
inline constexpr double doubtPerTurn = 0.035;
/// An estimate stays this far from 0 and 1, since only a proof is certain.
inline constexpr double leastChance = 0.01;
} // namespace estimates

} // namespace puntigato::coach::tuning
