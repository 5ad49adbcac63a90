#pragma once

#include "cli/coaching.h"

namespace puntigato {

/// Runs the command `analyse`: searches for up to `time`, and prints the value of each move.
void printAnalysis(Console& console, const Match& match, std::chrono::milliseconds time, OutputFormat format);

} // namespace puntigato
