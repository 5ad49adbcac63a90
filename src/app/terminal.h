#pragma once

#include <QString>

namespace puntigato {

enum class Channel { Output, Error };

/// Prints a line for whoever started the program. It is used when there is no window to show the line in.
void printToTerminal(const QString& line, Channel channel);

} // namespace puntigato
