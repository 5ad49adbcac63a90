#include "ui/cats/coats.h"

#include <QtGlobal>

namespace puntigato {

CatAppearance appearanceOfCat(Level cat) {
    using enum CatAppearance::Marking;
    using enum CatAppearance::Accessory;
    switch (cat) {
    case Level::Random: return {0xf7d9dc};
    case Level::Opportunist: return {0xd8b48c, Stripes};
    case Level::Careful: return {0xa9c7dd, Plain, Bell, 0xf4b41a};
    case Level::Perfect: return {0xc98f52, Stripes, Glasses};
    case Level::Beginner: return {0xf6eee2};
    case Level::Novice: return {0xe9a55b, Stripes};
    case Level::Learner: return {0xf5d46a, Plain, BowTie, 0xd33125};
    case Level::Apprentice: return {0xd6e6f5, Plain, Ribbon, 0x2f7de1};
    case Level::Easy: return {0xb9bec8, Stripes};
    case Level::Amateur: return {0xc9b2de, Plain, Scarf, 0x2fa866};
    case Level::Medium: return {0xffffff, Plain, Glasses};
    case Level::Crafty: return {0xfbf3e4, Patch};
    case Level::Clever: return {0xb4e0c8, Plain, Ribbon, 0xe5484d};
    case Level::Skilled: return {0xee8f3c, Stripes, Scarf, 0x2f7de1};
    case Level::Advanced: return {0x8f9bb3, Plain, BowTie, 0xf4b41a};
    case Level::Expert: return {0x3d4354, Plain, Bell, 0xf4b41a};
    case Level::Champion: return {0xc9a27c, Plain, Cap, 0x5b4bb5};
    case Level::Master: return {0xe8d3b0, Plain, Crown, 0xf4b41a};
    }
    Q_UNREACHABLE();
}

} // namespace puntigato
