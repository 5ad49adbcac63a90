#pragma once

#include "engine/coach/core/outlook.h"
#include "engine/core/search_limits.h"
#include "engine/dots/graph.h"
#include "engine/dots/search/transposition_tables.h"

/// The neural networks' estimates of Puntito positions, where they are worth showing.
/// docs/contributors/neural-networks.md has the figures.
namespace puntigato::coach {

/// Whether the position is near enough to the end of the game for an estimate to be reliable. The limits were
/// measured with `./run bench chances`. `rest` is the board once the boxes on offer are taken. The answer is
/// false for a board size with an opening book, where a proof is as quick as an estimate.
bool isWorthEstimating(const dots::Graph& rest);

/// Estimates the mover's final lead and chance of winning.
///
/// - `lead` is the mover's lead so far.
/// - `offer` is the boxes that the mover can take now.
/// - `lines` is the board once those boxes are taken.
/// - `moverLosesControlOfRest` must be set where control decides the game, and empty elsewhere. It is true
///   if the player to move in `lines` cannot get control.
///
/// The search has a small, fixed size, so that the estimate is repeatable. Its nodes are charged to `limits`,
/// but `limits` never stops the search early.
Estimate estimateOf(int lead, const dots::Offer& offer, const dots::FreeLines& lines,
                    std::optional<bool> moverLosesControlOfRest, dots::TranspositionTables& tables,
                    SearchLimits& limits);

} // namespace puntigato::coach
