#pragma once

#include "rules/starts.h"

namespace puntigato::coach {

/// For Puntito. It counts nodes, so it answers alike on every machine, and takes a tenth of a second at most.
QuickValue makeQuickValue();

} // namespace puntigato::coach
