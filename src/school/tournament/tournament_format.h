#pragma once

#include "school/tournament/tournament.h"

/// The format of a tournament, which docs/reference/classes.md describes.
namespace puntigato {

QByteArray encodeTournament(const Tournament& tournament);
/// Parses a tournament's file. Throws a Problem that says what is wrong and where.
Tournament decodeTournament(const QByteArray& bytes);

} // namespace puntigato
