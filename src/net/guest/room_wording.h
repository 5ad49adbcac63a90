#pragma once

#include "net/guest/guest.h"

/// Sentences about a guest's room, which the window and the terminal share.
namespace puntigato::net {

/// Returns a sentence that says why this guest cannot play, such as a lost connection, a pause or a missing
/// player. It is empty if the guest can play.
QString describeHoldUp(const Guest& guest);

/// A sentence about the pending request for an undo or a rematch, such as "¿Dejas a Ana deshacer su jugada?".
/// Empty if there is no such request.
QString describePendingConsent(const RoomStatus& status);

/// Formats a room's code for display, as in "482 913".
QString spacedCode(const QString& code);

} // namespace puntigato::net
