#pragma once

#include "gallery/screens.h"

namespace puntigato::test {

/// Those behind "Jugar en red". The other computers are in this process, and last as long as the window.
QList<Screen> roomScreens();

} // namespace puntigato::test
