#pragma once

#include "support/window_driver.h"

namespace puntigato::test {

/// A page or a dialog in one of its states. The tour finds its menus, lists, tooltips and controls by itself.
struct Screen {
    const char* name;
    /// Brings the window to this screen, starting from the home page of a new user.
    void (*reach)(WindowDriver& app, const Sandbox& home);
};

const QList<Screen>& screens();

} // namespace puntigato::test
