#pragma once

#include "cli/coaching.h"

namespace puntigato {

/// The command `analyse`.
void printAnalysis(Console& console, const Match& match, std::chrono::milliseconds time, Form form);

} // namespace puntigato
