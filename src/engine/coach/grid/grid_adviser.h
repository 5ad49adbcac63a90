#pragma once

#include "engine/coach/core/adviser.h"

namespace puntigato::coach {

/// The adviser for the 3×3 games, Tres en raya and Gato, in which every value is proved at once.
std::unique_ptr<Adviser> makeGridAdviser();

} // namespace puntigato::coach
