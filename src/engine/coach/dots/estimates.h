#pragma once

#include "engine/coach/core/outlook.h"
#include "engine/core/search_limits.h"
#include "engine/dots/graph.h"
#include "engine/dots/search/transposition_tables.h"

/// The neural networks' estimates of Puntito positions, where they are worth showing.
/// docs/contributors/neural-networks.md has the figures.
namespace puntigato::coach {

/// Whether `./run bench chances` has found the estimates of such positions to be better than knowing nothing.
/// `rest` is the board once the boxes on offer are taken. A board size with an opening book needs no
/// estimates, since its proofs are as quick.
bool isWorthEstimating(const dots::Graph& rest);

/// The estimate for a mover who is ahead by `lead` and can take `offer`; `lines` is the board once the offer
/// is taken. Where control is decisive, `losesRest` must say whether the player to move in `lines` loses the
/// fight for control; elsewhere it must be empty. The search is small and of a fixed size, so that the
/// estimate is repeatable. It counts against `limits`, but they do not cut it short.
Estimate estimateOf(int lead, const dots::Offer& offer, const dots::FreeLines& lines,
                    std::optional<bool> losesRest, dots::TranspositionTables& tables, SearchLimits& limits);

} // namespace puntigato::coach
