#pragma once

#include "rules/random.h"

#include <QUuid>

namespace puntigato {

/// From the system's secure generator, whatever --seed says. Every id, file name, room code, key and seed
/// that the program makes up comes from here. Any thread may call it.
quint64 unpredictableBits();
/// Of version 4, made of those bits.
QUuid randomUuid();

/// 16 hexadecimal digits, made of those bits.
QString randomId();

/// For a test that must repeat exactly. No other thread may be running.
void replaceEntropy(Random::Source source);

} // namespace puntigato
