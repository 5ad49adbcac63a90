#pragma once

#include <cstddef>
#include <cstdint>

/// The coach's fitted numbers. They change no play.
namespace puntigato::coach::tuning {

/// For valuing every move of a position.
namespace ranking {
inline constexpr std::int64_t firstNodes = 128;
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
inline constexpr int growth = 4;            ///< Of the nodes, from one try to the next.
inline constexpr int proofPerLines = 4;     ///< In nodes.
inline constexpr int movesPerEstimates = 2; ///< A round of them gets the nodes of one move in this many.
/// Of a round of estimates, the best move gets one part in this many, the second half as much, and so on.
inline constexpr std::int64_t estimateShares = 4;
inline constexpr int movesPerRoot =
    4; ///< The position itself gets the nodes of one move in this many, or more.
inline constexpr double shareForValues = 0.92; ///< The rest is for the lines and the reason.
inline constexpr std::size_t guessedLine = 6;
inline constexpr std::int64_t nodesForAGuess = 500;
/// An estimated lead of one box, and one more for so many free lines, gives odds of e to 1.
inline constexpr double linesPerBoxOfDoubt = 12;
} // namespace ranking

/// Fitted to proved positions on 6×6. It counts in full up to `nearTurns`, and fades out beyond what could be
/// proved.
namespace calibration {
inline constexpr double boldness = 0.4;
inline constexpr double moversEdge = 0.85; ///< In logits.
inline constexpr int nearTurns = 17;
inline constexpr int farTurns = 23;
} // namespace calibration

} // namespace puntigato::coach::tuning
