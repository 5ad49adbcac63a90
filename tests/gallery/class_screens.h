#pragma once

#include "gallery/screens.h"

namespace puntigato::test {

/// The screens that are reached through "Mi clase".
QList<Screen> classScreens();

} // namespace puntigato::test
