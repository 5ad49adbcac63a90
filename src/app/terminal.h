#pragma once

#include <QString>

namespace puntigato {

enum class Channel { Output, Error };

/// A line for whoever started the program, when there is no window to say it in.
void tell(const QString& line, Channel channel);

} // namespace puntigato
