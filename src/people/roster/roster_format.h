#pragma once

#include "people/roster/roster.h"

namespace puntigato {

/// Returns the contents of people.json for the roster. docs/reference/storage.md describes the format.
QByteArray encodeRoster(const Roster& roster);

/// Parses the contents of people.json. If they are not valid, throws a Problem that says what is wrong and
/// where.
Roster decodeRoster(const QByteArray& bytes);

} // namespace puntigato
