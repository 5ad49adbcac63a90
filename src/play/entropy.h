#pragma once

#include "rules/random.h"

#include <QUuid>

namespace puntigato {

/// Returns 64 bits from the system's secure random generator. The command-line option --seed does not affect
/// them. Every id, file name, room code, key and seed that the program generates comes from here. Any thread
/// may call it.
quint64 unpredictableBits();
/// A version 4 UUID, made from `unpredictableBits`.
QUuid randomUuid();

/// 16 hexadecimal digits, made from `unpredictableBits`.
QString randomId();

/// Replaces the generator that `unpredictableBits` uses, so that a test gets the same values in every run. No
/// other thread may be running during the call.
void setEntropySource(Random::Source source);

} // namespace puntigato
