#pragma once

#include "ui/page/page.h"
#include "ui/preferences.h"
#include "ui/window/class_commands.h"
#include "ui/window/file_commands.h"
#include "ui/window/room_commands.h"
#include "ui/window/services.h"

namespace puntigato {

/// Makes the page for a route, and gives it the services and commands that it uses. The route must not be
/// stale.
struct PageFactory {
    Page* operator()(const Route& route) const;

    Services& services;
    Preferences& preferences;
    const Actions& actions;
    FileCommands& files;
    ClassCommands& classes;
    RoomCommands& rooms;
    QWidget* parent;
};

} // namespace puntigato
