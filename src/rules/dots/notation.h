#pragma once

#include "rules/dots/lattice.h"

#include <optional>
#include <string>
#include <string_view>

namespace puntigato::dots {

/// Reads "3,4h" as people type it: "3 4 H", "(3, 4) horizontal", "3;4v", "3.4 vertical". A text that names
/// only a dot of the board, such as "3,4", is refused with `NoDirection`.
MoveOrRefusal readLine(const Lattice& lattice, std::string_view text);

/// Reads "h", "v", "horizontal" or "vertical".
std::optional<Direction> readDirection(std::string_view text);

std::string notation(Line line);

} // namespace puntigato::dots
