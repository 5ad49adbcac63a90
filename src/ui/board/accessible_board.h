#pragma once

namespace puntigato {

/// From now on a screen reader meets every BoardView as its squares, lines and boxes.
void installBoardAccessibility();

} // namespace puntigato
