#pragma once

#include <QPageSize>

namespace puntigato {

/// Letter or A4, by the country of the locale that rules paper: LC_PAPER's, where there is one.
QPageSize::PageSizeId localPaper();

} // namespace puntigato
