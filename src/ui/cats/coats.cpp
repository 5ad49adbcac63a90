#include "ui/cats/coats.h"

#include <QtGlobal>

namespace puntigato {

Coat coatOf(Level cat) {
    using enum Coat::Marking;
    using enum Coat::Trinket;
    switch (cat) {
    case Level::Random: return {0xf7d9dc};
    case Level::Opportunist: return {0xd8b48c, Stripes};
    case Level::Careful: return {0xa9c7dd, Plain, Bell, 0xf4b41a};
    case Level::Perfect: return {0xc98f52, Stripes, Glasses};
    case Level::Beginner: return {0xf6eee2};
    case Level::Easy: return {0xb9bec8, Stripes};
    case Level::Medium: return {0xffffff, Plain, Glasses};
    case Level::Expert: return {0x3d4354, Plain, Bell, 0xf4b41a};
    case Level::Master: return {0xe8d3b0, Plain, Crown, 0xf4b41a};
    }
    Q_UNREACHABLE();
}

} // namespace puntigato
