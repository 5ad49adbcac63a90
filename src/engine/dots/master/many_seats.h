#pragma once

#include "engine/dots/master/search_context.h"

namespace puntigato::dots {

/// Chooses a move in a game of three or more seats. No move has a true value there, since the result depends
/// on whom the other players favour. So each move is played out among players who take every box and give
/// away the fewest, and the move that most often ends ahead is chosen.
Move chooseMoveForManySeats(const DotsPosition& position, SearchContext& context);

} // namespace puntigato::dots
