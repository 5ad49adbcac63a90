#pragma once

#include <cstddef>
#include <cstdint>

/// The tuning constants of the Puntito search. They were fitted by experiment, and follow from no rule. None
/// of them can make a proof wrong, but changing any of them changes the play, so a new value must win a match
/// against the old. docs/contributors/engine.md has a glossary of the terms.
namespace puntigato::dots::weights {

/// The fraction of the remaining budget that each step of the search may use.
namespace share {
inline constexpr double controlSurvey = 0.9; ///< Finding out which moves win control, below `master`.
/// Finding out which moves win control, for `master`.
inline constexpr double mastersControlSurvey = 0.97;
/// Within that survey, looking for a first move that wins control.
inline constexpr double firstWinner = 0.4;
inline constexpr double otherWinners = 0.3;         ///< Looking for more such moves, once one is found.
inline constexpr double openingPlayouts = 0.2;      ///< Ranking the safe lines, if no such move is found.
inline constexpr double firstProof = 0.2;           ///< The first attempt at a proof, before any playouts.
inline constexpr double playoutsNearProof = 0.2;    ///< The playouts, if a proof seems to be in reach.
inline constexpr double playoutsFarFromProof = 0.9; ///< The playouts, if a proof seems out of reach.
/// Within the playouts, those of the moves that win control.
inline constexpr double playoutsKeepingControl = 0.5;
} // namespace share

/// For `surveyControl`, which finds the moves that win control.
namespace survey {
/// The nodes for each move in the first round. Each round doubles them.
inline constexpr int firstNodes = 128;
/// Once a winning move is found, the search for others may use as many nodes as were used so far, plus these.
inline constexpr int nodesForOtherWinners = 3000;
/// A move's nodes are halved each time that the largest region it leaves is bigger by this much, since the
/// work doubles with every joint or two.
inline constexpr int sizePerHalving = 7;
inline constexpr int mostHalvings = 6;
/// A region up to this size counts as nearly solved even with no nodes. The size grows by `sizePerHalving`
/// each time that the nodes double.
inline constexpr int nearSize = 33;
} // namespace survey

/// A proof is in reach if `perMove` × (short chains + turns) ≤ `perDoubling` × log2(nodes tried) + `base`.
namespace reach {
inline constexpr int perMove = 2;
inline constexpr int perDoubling = 5;
inline constexpr int base = 22;
} // namespace reach

/// The nodes for choosing among moves that are proved equally good: `least`, plus the proof's nodes divided
/// by `oneIn`, but at most `most` extra.
namespace tie_break {
inline constexpr int least = 2000;
inline constexpr int oneIn = 8;
inline constexpr int most = 50'000;
// When `master` cannot win, it has no better use for its nodes. It then spends `leastIfLost`, plus as many as
// the proof took, but at most `mostIfLost` extra.
inline constexpr int leastIfLost = 10'000;
inline constexpr int mostIfLost = 200'000;
} // namespace tie_break

/// Losing control usually loses the game by one box for every this many open boxes.
inline constexpr double boxesPerBoxLost = 3;

/// With at least this many open boxes, whoever gets control is nearly sure to win.
inline constexpr int boxesForControlToDecide = 40;

/// With fewer turns left than this, a position is searched too quickly for threads to divide its moves.
inline constexpr int turnsWorthSharing = 8;

/// The solver adds up these weights for each move, and tries the moves with the highest sum first.
namespace solver_order {
inline constexpr int boxGiven = -10;      ///< For each box that the move gives away.
inline constexpr int loony = -30;         ///< If the move opens a long chain or a loop.
inline constexpr int shortChainLeft = -4; ///< For each short chain that remains.
inline constexpr int chainLeft = -6;      ///< For each chain that remains.
inline constexpr int betweenJoints = 10;  ///< If both ends of the chain are joints.
// The remaining weights apply to what is known of the cost of control after the move.
/// Added if that cost favours the move, and subtracted if it rules the move out.
inline constexpr int settled = 200;
/// For each box by which the cost exceeds what the controller can afford.
inline constexpr int boxOfCost = 4;
inline constexpr int mayLoseControl = -20; ///< If the controller's move is not known to keep control.
} // namespace solver_order

/// The search for the cost of control adds up these weights for each move, and tries the moves with the
/// lowest sum first. Each long chain that remains also counts 1, and so does each joint if the opponent is
/// moving.
namespace control_order {
inline constexpr int opponentsShortChain = 16; ///< For each short chain that the opponent leaves.
inline constexpr int opponentOpensLong = -8;   ///< If the opponent opens a long chain.
inline constexpr int controllersBoxGiven = 8;  ///< For each box that the controller gives away.
/// For each box that control may still cost, and each joint that remains.
inline constexpr int controllersDebtOrJoint = 4;
inline constexpr int controllerCutsApart = -4; ///< If the controller opens a chain between two joints.
} // namespace control_order

/// For playouts, which are quick games to the end that estimate the value of a move.
namespace playout {
inline constexpr int mostRounds = 400;
inline constexpr int mostOpeningRounds = 200;
// The solver finishes a playout once at most `solvableTurns` are left, or once both the short chains and all
// the chains are within the other two limits.
inline constexpr int solvableTurns = 7;
inline constexpr int solvableShortChains = 5;
inline constexpr std::size_t solvableChains = 16;
// The final margin is divided by a scale of `leastScale` boxes, plus one for every `boxesPerScale` open
// boxes.
inline constexpr double leastScale = 2;
inline constexpr double boxesPerScale = 8;
// `cheapestMove` adds these to the length of a long chain, to rate what opening it costs.
inline constexpr int longChain = 10;
inline constexpr int loop = -4;
inline constexpr int makesLoop = 100; ///< If the chain leaves a joint and comes back to it.
} // namespace playout

/// The largest positions that the network is asked about.
namespace network {
inline constexpr int mostTurns = 36;
inline constexpr int mostBoxes = 81;
} // namespace network

/// For the Monte Carlo tree search.
namespace tree {
// The solver replaces the network at a leaf with at most this many turns, or at most this many short chains.
inline constexpr int smallTurns = 5;
inline constexpr int smallShortChains = 2;
inline constexpr float exploration = 0.9F;
inline constexpr float halfUtilityMargin = 2;
/// How much the utility assumed for a move with no visits is lowered.
inline constexpr float unvisitedPenalty = 0.15F;
inline constexpr std::size_t mostBytes = std::size_t{32} << 20;
/// The search ends after this many visits in a row that add no node.
inline constexpr int mostIdleVisits = 200;
// On large boards, the nodes for asking who has control at a leaf, and whether each move keeps it.
inline constexpr int scoutingNodes = 200;
inline constexpr int scoutingNodesForAMove = 8;
} // namespace tree

/// For `searchCloseGame`, which alternates between the tree search and the exact search.
namespace close_game {
/// The nodes for the first round. Each round doubles them, up to `mostNodes`.
inline constexpr std::int64_t firstNodes = 1000;
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
/// On a board with a book a proof is never far off, so the exact search goes first, with this share of the
/// budget.
inline constexpr double shareWithBook = 0.85;
/// Each thread of the exact search gets this many nodes for each node of the tree search.
inline constexpr int proofNodesPerTreeNode = 2;
/// The nodes are divided by this for `isProofInReach`, since a close game is harder to prove than most.
inline constexpr int reachDivisor = 10;
// A move counts as equal to the best if it has at least a third of the best move's visits, and nearly its
// utility.
inline constexpr int fewerVisitsForEqual = 3;
inline constexpr float lessUtilityForEqual = 0.01F;
/// A move that is not refuted is preferred to the refuted ones only if its chance of winning is above this.
inline constexpr float leastWinChance = 0.1F;
} // namespace close_game

/// For `moveAmongMany`, which plays games of three or more seats.
namespace many_seats {
inline constexpr int mostRounds = 300;
inline constexpr std::size_t mostPlans = 24;
/// With more safe lines than this, no move that gives boxes away is considered.
inline constexpr std::size_t safeLinesToGift = 4;
/// A playout that ends this many boxes ahead scores half as much as the widest win.
inline constexpr double leadScale = 3;
} // namespace many_seats

} // namespace puntigato::dots::weights
