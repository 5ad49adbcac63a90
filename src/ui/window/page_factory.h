#pragma once

#include "ui/commands/class_commands.h"
#include "ui/commands/file_commands.h"
#include "ui/commands/room_commands.h"
#include "ui/navigation/services.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

namespace puntigato {

/// Makes the page for a route, and gives it the services and commands that it uses. The route must not be
/// stale.
struct PageFactory {
    Page* operator()(const Route& route) const;

    Services& services;
    Preferences& preferences;
    const Actions& actions;
    FileCommands& fileCommands;
    ClassCommands& classCommands;
    RoomCommands& roomCommands;
    QWidget* parent;
};

} // namespace puntigato
