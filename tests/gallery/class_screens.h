#pragma once

#include "gallery/screens.h"

namespace puntigato::test {

/// Those behind "Mi clase".
QList<Screen> classScreens();

} // namespace puntigato::test
