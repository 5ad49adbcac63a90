#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

/// The coach's tuned constants. None of them affects how the machine players play.
namespace puntigato::coach::tuning {

/// The constants of `rankMoves`, which searches each move repeatedly, with more nodes at each try.
namespace ranking {
inline constexpr std::int64_t firstNodes = 128; ///< The nodes of a move's first try.
inline constexpr std::int64_t mostNodes = std::int64_t{1} << 44;
inline constexpr int nodeGrowthFactor = 4; ///< The factor by which the nodes grow from one try to the next.
/// After each search of the position itself (the root), the position is estimated and the best lines are
/// worked out. Each of those extra jobs gets the root search's nodes divided by this ratio.
inline constexpr int rootToExtraNodeRatio = 4;
/// A move whose result is not proved gets this many times as many nodes as a move that lacks only its exact
/// margin.
inline constexpr int resultToMarginNodeRatio = 16;
/// A move whose chance is a half or more, or unknown, gets this many times as many nodes as a move that looks
/// lost.
inline constexpr int hopefulToLosingNodeRatio = 4;
/// Balances the search of the position itself (the root) against the searches of its moves. With 4, and 12
/// moves not yet fully proved, the root gets 12 / 4 = 3 times the nodes of one move.
inline constexpr int movesPerRootShare = 4;
/// The share of the budget for valuing moves. The rest is for the best lines and the reason.
inline constexpr double shareForValues = 0.92;
/// The most nodes for finding the reason for the best move. Without a limit, finding who has control could
/// take minutes in an opening whose value comes from the book.
inline constexpr std::int64_t nodesForBestMoveReason = 250'000;
/// How many moves of a line of play are shown when the line is not proved.
inline constexpr std::size_t guessedLineLength = 6;
/// The nodes for choosing each move of a line of play that is not proved.
inline constexpr std::int64_t nodesPerGuessedMove = 500;
} // namespace ranking

/// The constants of `Coach::review`. Each share is a fraction of the budget that is left when its step
/// begins.
namespace review {
/// Share of the remaining budget for proving results and margins.
inline constexpr double shareForProofs = 0.6;
/// Share of the budget for proofs in `Coach::deepenReview`. It is larger than in a first review, since
/// deepening spends nothing on estimates.
inline constexpr double shareForDeeperProofs = 0.85;
/// Share of the remaining budget for finding the reasons for the proved verdicts.
inline constexpr double shareForExplanations = 0.5;
/// Share of the remaining budget for estimating the positions that are not proved.
inline constexpr double shareForEstimates = 0.6;
/// Share of the remaining budget for checking whether gifts that look needless are sacrifices.
inline constexpr double shareForSacrifices = 0.5;
/// The node budget for the first try at proving margins. It doubles with each further try.
inline constexpr std::int64_t firstNodes = 1000;
/// At each try, proving who wins gets this many times as many nodes as proving the exact margins.
inline constexpr int resultToMarginNodeRatio = 2;
/// The most nodes for finding why a move is good. The limit is needed since, in an opening, finding who has
/// control can take longer than finding the value.
inline constexpr std::int64_t nodesPerReason = 30'000;
} // namespace review

/// The constants of the neural networks' estimates. They were fitted to `master`'s games on 6×6 to 10×10,
/// played with other seeds than the benchmark uses.
namespace estimates {
/// How many visits the search tree gets, where control does not decide the game.
inline constexpr int treeVisits = 400;
/// A position with up to `boxes` open boxes gets an estimate only if at most `turns` turns are left. Earlier
/// in the game an estimate is little better than none.
struct EstimableRange {
    int boxes;
    int turns;
};
inline constexpr std::array estimableRanges{EstimableRange{25, 20}, EstimableRange{39, 18},
                                            EstimableRange{64, 28}, EstimableRange{81, 24}};
// The estimated odds of winning are raised to one of these exponents. The first is for estimates from the
// tree search, whose odds are too even because it averages best play with worse play. The second is for
// positions where control decides the game.
inline constexpr double oddsExponentInCloseGame = 1.5;
inline constexpr double oddsExponentWithControl = 0.7;
// Where control decides the game, an estimated lead is shrunk towards 0 if the end is far off. It counts in
// full with up to `maxTurnsForFullLead` turns left, and loses the fraction `leadShrinkPerTurn` for each
// further turn.
inline constexpr int maxTurnsForFullLead = 18;
inline constexpr double leadShrinkPerTurn = 0.035;
/// An estimate stays this far from 0 and 1, since only a proof is certain.
inline constexpr double minChance = 0.01;
} // namespace estimates

} // namespace puntigato::coach::tuning
