#pragma once

#include "net/protocol/messages.h"

namespace puntigato::net {

/// Names the likely cause, and what to do about it.
QString explain(Failure failure);
/// For when looking for rooms has found none.
QString explainNoRoomsFound();

/// For a host whose computer is on none.
QString explainNoNetwork();
/// As people type it, with spaces or a hyphen. Throws a Problem.
QString readCode(const QString& text);

} // namespace puntigato::net
