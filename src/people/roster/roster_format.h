#pragma once

#include "people/roster/roster.h"

namespace puntigato {

/// The format of people.json, which docs/saved-games.md describes.
QByteArray encodeRoster(const Roster& roster);

/// Empty if there is no such file. Throws a Problem that gives the cause and its place.
Roster readRoster(const QString& path);

} // namespace puntigato
