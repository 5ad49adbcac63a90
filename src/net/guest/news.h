#pragma once

#include "net/guest/guest.h"

/// What the window and the terminal both say of a guest's room.
namespace puntigato::net {

/// What keeps this guest from playing: the link, a pause, or who is missing. Empty if nothing does.
QString troubleOf(const Guest& guest);

/// "¿Dejas a Ana deshacer su jugada?"; empty if nothing is being asked.
QString offerOf(const Status& status);

/// "482 913".
QString spacedCode(const QString& code);

} // namespace puntigato::net
