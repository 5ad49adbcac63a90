#pragma once

#include "rules/starts.h"

namespace puntigato::coach {

/// Returns a function that values a Puntito position with a short search. `startOf` uses it to choose where
/// the boxes of a handicap go. The search is limited by nodes, so it gives the same answer on every machine,
/// and takes a tenth of a second at most.
QuickValueFunction makeQuickValue();

} // namespace puntigato::coach
