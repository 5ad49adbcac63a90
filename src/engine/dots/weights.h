#pragma once

#include <cstddef>
#include <cstdint>

/// The numbers of the Puntito search that were fitted, and follow from no rule. None can make a proof
/// wrong, but a change to any changes the play, and must win a match.
namespace puntigato::dots::weights {

/// The shares of what is left of a budget that its steps may take.
namespace share {
inline constexpr double controlSurvey = 0.9;
inline constexpr double mastersControlSurvey = 0.97;
inline constexpr double firstWinner = 0.4; ///< Of the fight for control.
inline constexpr double otherWinners = 0.3;
inline constexpr double openingPlayouts = 0.2;
inline constexpr double firstProof = 0.2;
inline constexpr double playoutsNearProof = 0.2;
inline constexpr double playoutsFarFromProof = 0.9;
inline constexpr double playoutsKeepingControl = 0.5;
} // namespace share

namespace survey {
inline constexpr int firstNodes = 128;
inline constexpr int nodesForOtherWinners = 3000; ///< Beyond as many again as the first took.
/// Work doubles with every joint or two, so a move's nodes are halved for this much more of its largest
/// region.
inline constexpr int sizePerHalving = 7;
inline constexpr int mostHalvings = 6;
inline constexpr int nearSize = 33; ///< The largest region that is near its solution with no nodes at all.
} // namespace survey

/// A proof is in reach if `perMove` × (short chains + turns) ≤ `perDoubling` × log2(nodes tried) + `base`.
namespace reach {
inline constexpr int perMove = 2;
inline constexpr int perDoubling = 5;
inline constexpr int base = 22;
} // namespace reach

/// The nodes for choosing among proved moves: `least`, and one in `oneIn` of the proof's, up to `most` more.
namespace tie_break {
inline constexpr int least = 2000;
inline constexpr int oneIn = 8;
inline constexpr int most = 50'000;
// A lost game has nothing better to spend them on: `leastIfLost`, and as many as the proof took, up to
// `mostIfLost` more.
inline constexpr int leastIfLost = 10'000;
inline constexpr int mostIfLost = 200'000;
} // namespace tie_break

/// Losing control usually costs one box in this many.
inline constexpr double boxesPerBoxLost = 3;

inline constexpr int boxesForControlToDecide = 40;

/// With fewer turns left, a search is over too soon for threads to share it.
inline constexpr int turnsWorthSharing = 8;

/// The solver tries first the moves with the highest sum of these.
namespace solver_order {
inline constexpr int boxGiven = -10;
inline constexpr int loony = -30;
inline constexpr int shortChainLeft = -4;
inline constexpr int chainLeft = -6;
inline constexpr int betweenJoints = 10;
// From what is known of the cost of control.
inline constexpr int settled = 200;
inline constexpr int boxOfCost = 4;
inline constexpr int mayLoseControl = -20;
} // namespace solver_order

/// The search for the cost of control tries first the moves with the lowest sum of these. Each long chain
/// left counts 1, and so does each joint for the opponent.
namespace control_order {
inline constexpr int opponentsShortChain = 16;
inline constexpr int opponentOpensLong = -8;
inline constexpr int controllersBoxGiven = 8;
inline constexpr int controllersDebtOrJoint = 4;
inline constexpr int controllerCutsApart = -4;
} // namespace control_order

namespace playout {
inline constexpr int mostRounds = 400;
inline constexpr int mostOpeningRounds = 200;
// The solver takes over with this few turns, or with this few chains of each kind.
inline constexpr int solvableTurns = 7;
inline constexpr int solvableShortChains = 5;
inline constexpr std::size_t solvableChains = 16;
// A margin counts in units of `leastScale` boxes, and one more for each `boxesPerScale` that are open.
inline constexpr double leastScale = 2;
inline constexpr double boxesPerScale = 8;
// What opening a long chain costs a player with no plan, beyond its length.
inline constexpr int longChain = 10;
inline constexpr int loop = -4;
inline constexpr int makesLoop = 100;
} // namespace playout

/// The largest positions that the network is asked about.
namespace network {
inline constexpr int mostTurns = 36;
inline constexpr int mostBoxes = 81;
} // namespace network

namespace tree {
// The solver takes over with this few turns, or this few short chains.
inline constexpr int smallTurns = 5;
inline constexpr int smallShortChains = 2;
inline constexpr float exploration = 0.9F;
inline constexpr float softness = 2;
inline constexpr float doubt = 0.15F; ///< Of the utility of a move that has had no visit.
inline constexpr std::size_t mostBytes = std::size_t{32} << 20;
inline constexpr int mostIdleVisits = 200;
// On large boards, the nodes for asking who has control at a leaf, and whether each move keeps it.
inline constexpr int scoutingNodes = 200;
inline constexpr int scoutingNodesForAMove = 8;
} // namespace tree

namespace close_game {
inline constexpr std::int64_t firstNodes = 1000;
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
/// A board with a book is never far from a proof, so that is tried first, for this share of the budget.
inline constexpr double shareWithBook = 0.85;
inline constexpr int proofPerPilot = 2; ///< In nodes, for each thread.
inline constexpr int reachDivisor = 10; ///< A close game is harder to prove than most.
// A move is as good as the best with a third of its visits, and nearly its utility.
inline constexpr int fewerVisitsForEqual = 3;
inline constexpr float lessUtilityForEqual = 0.01F;
inline constexpr float leastHope = 0.1F;
} // namespace close_game

namespace many_seats {
inline constexpr int mostRounds = 300;
inline constexpr std::size_t mostPlans = 24;
inline constexpr std::size_t safeLinesToGift = 4; ///< With more, no gift is considered.
inline constexpr double leadScale = 3;
} // namespace many_seats

} // namespace puntigato::dots::weights
