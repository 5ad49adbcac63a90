#pragma once

#include <cstddef>
#include <cstdint>

/// The tuning constants of the Puntito search. They were fitted by experiment, and follow from no rule. None
/// of them can make a proof wrong, but changing any of them changes the play, so a new value must win a match
/// against the old. docs/contributors/engine.md has a glossary of the terms.
namespace puntigato::dots::weights {

/// How the search for one move divides its budget among its steps. Each constant is a fraction: 0.2 lets a
/// step use 20% of the time and nodes that remain.
namespace share {
/// Share of the remaining budget for finding the moves that win control, at the levels below `master`.
inline constexpr double controlSurvey = 0.9;
/// Share of the remaining budget for finding the moves that win control, at the level `master`.
inline constexpr double controlSurveyOfMaster = 0.97;
/// Share of the control survey's budget for finding a first move that wins control.
inline constexpr double firstWinningMove = 0.4;
/// Share of the survey's remaining budget for finding more moves that win control, once one is found.
inline constexpr double otherWinningMoves = 0.3;
/// Share of the survey's remaining budget for ranking the safe lines, if no move is found to win control.
inline constexpr double safeLinePlayouts = 0.2;
/// Share of the remaining budget for the first attempt at a proof, which comes before any playouts.
inline constexpr double firstProof = 0.2;
/// Share of the remaining budget for playouts, if the position seems small enough to prove afterwards.
inline constexpr double playoutsNearProof = 0.2;
/// Share of the remaining budget for playouts, if the position seems too large to prove.
inline constexpr double playoutsFarFromProof = 0.9;
/// Share of the playouts' budget for the moves that win control, which are played out first.
inline constexpr double playoutsKeepingControl = 0.5;
} // namespace share

/// The constants of `surveyControl`, which finds the moves that win control.
namespace survey {
/// The nodes that the control survey spends on each move in its first round. Each round doubles them.
inline constexpr int firstNodes = 128;
/// Once a move that wins control is found, the search for more of them may use as many nodes as have been
/// used so far, plus this many.
inline constexpr int nodesForOtherWinningMoves = 3000;
/// The control survey gives fewer nodes to a move that leaves a larger region, since the work doubles with
/// every joint or two. A move's nodes are halved once if its largest region is this much larger than the
/// easiest move's, twice if it is twice this much larger, and so on.
inline constexpr int regionSizePerHalving = 7;
inline constexpr int maxHalvings = 6;
/// The fight for control counts as nearly decided if some move leaves no region larger than this. The limit
/// rises by `regionSizePerHalving` each time that the number of nodes searched doubles.
inline constexpr int nearlySolvedRegionSize = 33;
} // namespace survey

/// The constants with which `isProofInReach` guesses whether the solver can prove a position in time. Its
/// guess is yes if
/// `workPerMove` × (short chains + turns) ≤ `workPerNodeDoubling` × log2(nodes tried) + `baseWork`.
namespace reach {
inline constexpr int workPerMove = 2;
inline constexpr int workPerNodeDoubling = 5;
inline constexpr int baseWork = 22;
} // namespace reach

/// The budget for choosing among moves that are proved equally good. It is `baseNodes`, plus one extra node
/// for every `proofNodesPerExtraNode` that the proof took, up to `maxExtraNodes`.
namespace tie_break {
inline constexpr int baseNodes = 2000;
inline constexpr int proofNodesPerExtraNode = 8;
inline constexpr int maxExtraNodes = 50'000;
// When `master` is proved unable to win, it spends more on choosing a move that is hard to answer:
// `baseNodesIfLost`, plus as many nodes as the proof took, up to `maxExtraNodesIfLost`.
inline constexpr int baseNodesIfLost = 10'000;
inline constexpr int maxExtraNodesIfLost = 200'000;
} // namespace tie_break

/// The engine's rough estimate of how badly a player without control loses is the number of open boxes
/// divided by this.
inline constexpr double openBoxesPerBoxLost = 3;

/// With at least this many open boxes, whoever gets control is nearly sure to win.
inline constexpr int boxesForControlToDecide = 40;

/// Threads divide a position's moves among them only if at least this many turns are left. A smaller position
/// is searched too quickly for that to pay.
inline constexpr int minTurnsToShareAmongThreads = 8;

/// The solver adds up these weights for each move, and tries the moves with the highest sum first.
namespace solver_order {
/// Added to a move's priority for each box that it gives away.
inline constexpr int weightPerBoxGiven = -10;
/// Added to the priority of a move that opens a long chain or a loop.
inline constexpr int loonyMoveWeight = -30;
/// Added to a move's priority for each short chain that remains after it.
inline constexpr int weightPerShortChainLeft = -4;
/// Added to a move's priority for each chain that remains after it.
inline constexpr int weightPerChainLeft = -6;
/// Added to the priority of opening a chain whose ends are both joints.
inline constexpr int chainBetweenJointsBonus = 10;
/// Makes the solver try likely successes first and likely failures last. It is added to a move's priority if
/// an earlier search for the cost of control suggests that the move succeeds, and subtracted if that search
/// suggests that the move fails.
inline constexpr int likelyOutcomeWeight = 200;
/// A move may make control cost more boxes than the controller can afford. For each box of that excess, this
/// is subtracted from the move's priority if the controller is moving, and added if the opponent is.
inline constexpr int weightPerBoxOfExcessCost = 4;
/// Added to the priority of a controller's move that is not known to keep control.
inline constexpr int mayLoseControlWeight = -20;
} // namespace solver_order

/// The search for the cost of control adds up these weights for each move, and tries the moves with the
/// lowest sum first. Each long chain that remains also counts 1, and so does each joint if the opponent is
/// moving.
namespace control_order {
/// Added to the sort key of the opponent's move for each short chain that remains after it.
inline constexpr int weightPerShortChainOpponentLeaves = 16;
/// Added to the sort key of the opponent's move if it opens a long chain.
inline constexpr int opponentLongChainWeight = -8;
/// Added to the sort key of the controller's move for each box that it gives away.
inline constexpr int weightPerBoxControllerGives = 8;
/// Added to the sort key of the controller's move for each joint that remains, and for each box that the
/// controller may still have to give up to keep control.
inline constexpr int weightPerPossibleCostOrJoint = 4;
/// Added to the sort key of the controller's move if it opens a chain between two joints.
inline constexpr int controllerChainBetweenJointsWeight = -4;
} // namespace control_order

/// The constants of playouts, which are quick games to the end that estimate the value of a move.
namespace playout {
/// The most playouts that `rankByPlayouts` plays for one move in one stage.
inline constexpr int maxRounds = 400;
/// The most playouts that `rankSafeLines` plays for one line.
inline constexpr int maxSafeLineRounds = 200;
// A playout stops early, and the solver finds its exact value, once at most `solvableTurns` turns are left.
// It also does so once there are at most `solvableShortChains` short chains and `solvableChains` chains in
// all.
inline constexpr int solvableTurns = 7;
inline constexpr int solvableShortChains = 5;
inline constexpr std::size_t solvableChains = 16;
// To rate a playout, its final margin is divided by a scale. The scale is `minScale`, plus one for every
// `boxesPerScale` open boxes.
inline constexpr double minScale = 2;
inline constexpr double boxesPerScale = 8;
// `cheapestMove` rates the cost of opening a long chain as its length plus `longChainCost`. For a loop it
// also adds `loopCost`.
inline constexpr int longChainCost = 10;
inline constexpr int loopCost = -4;
/// Added to the cost of opening a long chain that leaves a joint and comes back to that joint.
inline constexpr int returningChainCost = 100;
} // namespace playout

/// The size of the largest positions for which the neural network is used, in turns left and in open boxes.
namespace network {
inline constexpr int maxTurns = 36;
inline constexpr int maxBoxes = 81;
} // namespace network

/// The constants of the Monte Carlo tree search.
namespace tree {
// A leaf is valued by the solver instead of the network if it has at most `maxTurnsToSolve` turns left, or
// at most `maxShortChainsToSolve` short chains.
inline constexpr int maxTurnsToSolve = 5;
inline constexpr int maxShortChainsToSolve = 2;
inline constexpr float exploration = 0.9F;
inline constexpr float marginOfHalfUtility = 2;
/// A move that has not been visited is assumed to be worse than its position, by up to this much utility.
inline constexpr float unvisitedPenalty = 0.15F;
inline constexpr std::size_t maxBytes = std::size_t{32} << 20;
/// The search ends after this many visits in a row that add no node.
inline constexpr int maxIdleVisits = 200;
// On large boards, each new leaf gets short searches about control. Finding who has control may take
// `probeNodesPerPosition` nodes, and finding whether one move keeps control may take `probeNodesPerMove`.
inline constexpr int probeNodesPerPosition = 200;
inline constexpr int probeNodesPerMove = 8;
} // namespace tree

/// The constants of `searchCloseGame`, which alternates between the tree search and the exact search.
namespace close_game {
/// The nodes for the tree search in the first round. Each round doubles them, up to `maxNodes`.
inline constexpr std::int64_t firstNodes = 1000;
inline constexpr std::int64_t maxNodes = std::int64_t{1} << 44;
/// On a board that has an opening book, the exact search runs before the tree search, with this share of the
/// budget, since it usually succeeds there.
inline constexpr double proofShareOnBookBoards = 0.85;
/// Each thread of the exact search gets this many nodes for each node of the tree search.
inline constexpr int proofNodesPerTreeNode = 2;
/// A close game is harder to prove than most positions. So the node count that it passes to `isProofInReach`
/// is first divided by this.
inline constexpr int proofNodesDivisor = 10;
// A move counts as equal to the best move if it passes two tests. Its visits times `visitRatioForEqual` must
// reach the best move's visits. Its utility must be within `utilityGapForEqual` of the best move's.
inline constexpr int visitRatioForEqual = 3;
inline constexpr float utilityGapForEqual = 0.01F;
/// A move counts as hopeless if the network gives it no more than this chance of winning. When even the best
/// unrefuted move is hopeless, the engine may also choose a move that is proved not to win.
inline constexpr float minWinChance = 0.1F;
} // namespace close_game

/// The constants of `chooseMoveForManySeats`, which plays games of three or more seats.
namespace many_seats {
inline constexpr int maxRounds = 300;
inline constexpr std::size_t maxCandidates = 24;
/// With more safe lines than this, no move that gives boxes away is considered.
inline constexpr std::size_t maxSafeLinesToConsiderGifts = 4;
/// Sets how a playout's final lead is turned into a score: a lead of this many boxes gets half of the highest
/// possible score.
inline constexpr double leadScale = 3;
} // namespace many_seats

} // namespace puntigato::dots::weights
