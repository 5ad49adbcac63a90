#pragma once

#include "engine/coach/core/adviser.h"

namespace puntigato::coach {

/// For Tres en raya and Gato, where everything is proved at once.
std::unique_ptr<Adviser> makeGridAdviser();

} // namespace puntigato::coach
