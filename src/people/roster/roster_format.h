#pragma once

#include "people/roster/roster.h"

namespace puntigato {

/// The format of people.json, which docs/reference/storage.md describes.
QByteArray encodeRoster(const Roster& roster);

/// Throws a Problem that gives the cause and its place.
Roster decodeRoster(const QByteArray& bytes);

} // namespace puntigato
