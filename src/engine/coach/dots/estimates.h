#pragma once

#include "engine/coach/core/outlook.h"
#include "engine/core/search_limits.h"
#include "engine/dots/graph.h"
#include "engine/dots/search/transposition_tables.h"

/// The networks' word on a position of Puntito, where it is worth showing.
/// docs/contributors/neural-networks.md has the figures.
namespace puntigato::coach {

/// Whether `./run bench chances` has found the estimates of such positions to be better than knowing nothing.
/// A board with a book needs none, since its proofs come as soon.
bool isWorthEstimating(const dots::Graph& rest);

/// For a mover with this lead, who has this offer and then the rest of the `lines`. Where control is
/// decisive, `losesRest` must say whether whoever moves in the rest loses the fight for it. The work is small
/// and always the same, so that the estimate is too; it counts against the limits, but they do not cut it
/// short.
Estimate estimateOf(int lead, const dots::Offer& offer, const dots::FreeLines& lines,
                    std::optional<bool> losesRest, dots::TranspositionTables& tables, SearchLimits& limits);

} // namespace puntigato::coach
