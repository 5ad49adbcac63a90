#pragma once

namespace puntigato {

/// After this call, screen readers see every BoardView as a group of squares, lines and boxes.
void installBoardAccessibility();

} // namespace puntigato
