#pragma once

#include "gallery/screens.h"

namespace puntigato::test {

/// The screens that are reached through "Jugar en red". The other computers are simulated in this process,
/// and last as long as the window.
QList<Screen> roomScreens();

} // namespace puntigato::test
