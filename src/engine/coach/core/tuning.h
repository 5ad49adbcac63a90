#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The coach's tuned constants. None of them affects how the machine players play.
namespace puntigato::coach::tuning {

/// The constants of `rankMoves`, which searches each move repeatedly, with more nodes at each try.
namespace ranking {
inline constexpr std::int64_t nodesForFirstTry = 128; ///< The node budget of each move's first search.
inline constexpr std::int64_t maxNodesPerTry = std::int64_t{1} << 44;
inline constexpr int nodeGrowthFactor = 4; ///< The factor by which the nodes grow from one try to the next.
/// `rankMoves` searches each move, and also the position before those moves, which is called the root. After
/// each search of the root, it estimates the root's outlook and works out the best lines of play. Each of
/// these extra jobs gets the nodes of the root's search divided by this ratio.
inline constexpr int rootToExtraNodeRatio = 4;
/// Proving who wins after a move matters more than proving by how much. So a move whose winner is still
/// unknown gets this many times the nodes of a move that lacks only its exact margin.
inline constexpr int resultToMarginNodeRatio = 16;
/// A move that may win gets this many times the nodes of a move that looks lost. A move looks lost if its
/// estimated chance of winning is below a half.
inline constexpr int hopefulToLosingNodeRatio = 4;
/// Sets how the nodes are divided between the search of the position itself (the root) and the searches of
/// its moves. The root gets as many nodes as one move for every this many moves that are not fully proved.
/// For example, with 12 such moves the root gets 12 / 4 = 3 times the nodes of one move.
inline constexpr int movesPerRootShare = 4;
/// The fraction of the budget that is spent on finding the moves' values. The rest is spent on the lines of
/// play after the top moves, and on the reason for the best move.
inline constexpr double budgetShareForValues = 0.92;
/// The most nodes for finding the reason for the best move. The limit matters in an opening that is in the
/// book. Its value is known at once, but the reason needs a search for who has control, which could take
/// minutes.
inline constexpr std::int64_t nodesForBestMoveReason = 250'000;
/// How many moves of a line of play are shown when the line is not proved.
inline constexpr std::size_t maxMovesInGuessedLine = 6;
/// The nodes for choosing each move of a line of play that is not proved.
inline constexpr std::int64_t nodesPerGuessedMove = 500;
} // namespace ranking

/// The constants of `Coach::review`. Each share is a fraction of the budget that is left when its step
/// begins.
namespace review {
/// Share of the remaining budget for proving results and margins.
inline constexpr double budgetShareForProofs = 0.6;
/// Share of the budget for proofs in `Coach::deepenReview`. It is larger than in a first review, since
/// deepening spends nothing on estimates.
inline constexpr double budgetShareForDeeperProofs = 0.85;
/// Share of the remaining budget for finding the reasons for the proved verdicts.
inline constexpr double budgetShareForExplanations = 0.5;
/// Share of the remaining budget for estimating the positions that are not proved.
inline constexpr double budgetShareForEstimates = 0.6;
/// Share of the remaining budget for checking whether gifts that look needless are sacrifices.
inline constexpr double budgetShareForSacrifices = 0.5;
/// The node budget for the first try at proving the exact margins of the game's positions. It doubles with
/// each further try.
inline constexpr std::int64_t nodesForFirstMarginProof = 1000;
/// At each try, proving who wins gets this many times as many nodes as proving the exact margins.
inline constexpr int resultToMarginNodeRatio = 2;
/// The most nodes for finding why a move is good. The reason needs a search for who has control, and in an
/// opening that search can take longer than proving the move's value.
inline constexpr std::int64_t maxNodesPerReason = 30'000;
} // namespace review

/// The constants of the neural networks' estimates. They were fitted to `master`'s games on 6×6 to 10×10,
/// played with other seeds than the benchmark uses.
namespace estimates {
/// How many visits the Monte Carlo tree search makes for one estimate. That search is used only in positions
/// where control alone does not decide the game.
inline constexpr int treeVisitsPerEstimate = 400;
/// Says how near the end a position must be to get an estimate. A position with up to `maxOpenBoxes` open
/// boxes gets one only if at most `maxTurnsLeft` turns are left. Earlier in the game, an estimate is too
/// unreliable to be worth showing.
struct EstimateTurnLimit {
    int maxOpenBoxes;
    int maxTurnsLeft;
};
inline constexpr std::array estimateTurnLimits{EstimateTurnLimit{25, 20}, EstimateTurnLimit{39, 18},
                                               EstimateTurnLimit{64, 28}, EstimateTurnLimit{81, 24}};
// An estimated chance of winning is corrected by raising its odds to one of these exponents. An exponent
// above 1 moves the chance away from a half. The first exponent is for close games, where the tree search
// gives chances too near a half, because it averages best play with worse play. The second is for positions
// where control decides the game.
inline constexpr double oddsExponentInCloseGame = 1.5;
inline constexpr double oddsExponentWithControl = 0.7;
// In a position where control decides the game, the estimated lead is shrunk towards 0 if the end is far off.
// With up to `maxTurnsForFullLead` turns left, the lead is not shrunk. Each further turn takes off the
// fraction `leadShrinkPerTurn` of it.
inline constexpr int maxTurnsForFullLead = 18;
inline constexpr double leadShrinkPerTurn = 0.035;
/// An estimated chance of winning is kept between `minChance` and 1 - `minChance`, since only a proof is
/// certain.
inline constexpr double minChance = 0.01;
} // namespace estimates

} // namespace puntigato::coach::tuning
