#pragma once

#include "net/guest/guest.h"

/// Sentences about a guest's room, which the window and the terminal share.
namespace puntigato::net {

/// What keeps this guest from playing: the link, a pause, or who is missing. Empty if nothing does.
QString troubleOf(const Guest& guest);

/// The sentence for the status's offer, such as "¿Dejas a Ana deshacer su jugada?". Empty if there is no
/// offer.
QString offerOf(const Status& status);

/// Formats a room's code for display, as in "482 913".
QString spacedCode(const QString& code);

} // namespace puntigato::net
