#include "app/terminal.h"

#include <iostream>

namespace puntigato {

void printToTerminal(const QString& line, Channel channel) {
    (channel == Channel::Output ? std::cout : std::cerr) << line.toStdString() << '\n' << std::flush;
}

} // namespace puntigato
