#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The coach's fitted numbers. They change no play.
namespace puntigato::coach::tuning {

/// For valuing every move of a position.
namespace ranking {
inline constexpr std::int64_t firstNodes = 128;
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
inline constexpr int growth = 4;        ///< Of the nodes, from one try to the next.
inline constexpr int proofPerLines = 4; ///< In nodes.
/// A move whose result is not proved gets this many times the nodes of one that lacks only its margin.
inline constexpr int resultPerMargin = 16;
/// The same for a move that may well win, against one that looks lost.
inline constexpr int hopefulPerUnlikely = 4;
/// The position itself gets the nodes of one move in this many, or more.
inline constexpr int movesPerRoot = 4;
inline constexpr double shareForValues = 0.92; ///< The rest is for the lines and the reason.
/// In an opening that the book has proved, who has control can take minutes to find.
inline constexpr std::int64_t nodesForTheReason = 250'000;
inline constexpr std::size_t guessedLine = 6;
inline constexpr std::int64_t nodesForAGuess = 500;
} // namespace ranking

/// The shares are of what is left of the budget when each step begins.
namespace review {
inline constexpr double shareForProofs = 0.6;
inline constexpr double shareForDeeperProofs = 0.85; ///< When thinking on, which estimates nothing.
inline constexpr double shareForExplanations = 0.5;
inline constexpr double shareForEstimates = 0.6;
inline constexpr double shareForSacrifices = 0.5;
inline constexpr std::int64_t firstNodes = 1000; ///< For the margins, in the first round. It then doubles.
inline constexpr int resultPerMargin = 2;        ///< In nodes.
/// For why a move was good. In an opening, who has control can take longer than the value.
inline constexpr std::int64_t nodesForAReason = 30'000;
} // namespace review

/// Fitted to `master`'s games on 6×6 to 10×10, with other seeds than the benchmark's.
namespace estimates {
inline constexpr int visits = 400; ///< Of the tree, in a close game.
/// With up to so many open boxes and more turns left, an estimate is little better than none, and is not
/// shown.
struct Horizon {
    int boxes;
    int turns;
};
inline constexpr std::array horizons{Horizon{25, 20}, Horizon{39, 18}, Horizon{64, 28}, Horizon{81, 24}};
// The odds are raised to these powers. The tree mixes best play with worse, and so is too timid.
inline constexpr double boldnessOfCloseGame = 1.5;
inline constexpr double boldnessWithControl = 0.7;
// With control, an estimate counts in full up to `turnsToBeTrusted`, and less with each further turn.
inline constexpr int turnsToBeTrusted = 18;
inline constexpr double doubtPerTurn = 0.035;
inline constexpr double leastChance = 0.01; ///< Only a proof is certain.
} // namespace estimates

} // namespace puntigato::coach::tuning
