#pragma once

#include "engine/levels.h"
#include "play/colours/colour_space.h"

namespace puntigato {

/// What tells one cat's drawing from the others'.
struct Coat {
    enum class Marking { Plain, Stripes, Patch };
    enum class Trinket { None, BowTie, Ribbon, Scarf, Bell, Glasses, Cap, Crown };

    Rgb fur;
    Marking marking = Marking::Plain;
    Trinket trinket = Trinket::None;
    Rgb accent = 0; ///< The trinket's colour.
};

Coat coatOf(Level cat);

} // namespace puntigato
