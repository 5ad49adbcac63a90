#pragma once

#include "engine/levels.h"
#include "play/colours/colour_space.h"

namespace puntigato {

/// The features that distinguish one cat's drawing from another's.
struct CatAppearance {
    enum class Marking { Plain, Stripes, Patch };
    enum class Accessory { None, BowTie, Ribbon, Scarf, Bell, Glasses, Cap, Crown };

    Rgb fur;
    Marking marking = Marking::Plain;
    Accessory accessory = Accessory::None;
    Rgb accent = 0; ///< The accessory's colour.
};

CatAppearance appearanceOfCat(Level cat);

} // namespace puntigato
