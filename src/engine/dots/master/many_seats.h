#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// With three or more seats no move has a true value, since it depends on whom the others favour.
/// This plays each move out among players who take everything and give the least, and keeps the one
/// that most often ends ahead.
Move moveAmongMany(const DotsPosition& position, SearchContext& context);

} // namespace puntigato::dots
