#pragma once

#include "net/protocol/messages.h"

namespace puntigato::net {

/// Returns a message for the user that names the failure's likely cause, and what to do about it.
QString explain(Failure failure);
/// The message for a search that has found no room.
QString explainNoRoomsFound();

/// The message for a host whose computer is on no network.
QString explainNoNetwork();
/// Reads a room's code as people type it, with spaces or a hyphen. Throws a Problem if it is not six digits.
QString readCode(const QString& text);

} // namespace puntigato::net
