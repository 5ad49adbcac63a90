#pragma once

#include "rules/starts.h"

namespace puntigato::coach {

/// Makes the short search by which `startOf` places the boxes of a handicap in Puntito. The search is limited
/// by nodes, so it gives the same answer on every machine, and takes a tenth of a second at most.
QuickValue makeQuickValue();

} // namespace puntigato::coach
