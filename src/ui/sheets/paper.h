#pragma once

#include "storage/settings/settings.h"

#include <QPageSize>

namespace puntigato {

/// Letter or A4, by the country of the locale that rules paper: LC_PAPER's, where there is one.
QPageSize::PageSizeId localPaper();

inline constexpr std::array papers{QPageSize::A4, QPageSize::Letter};
/// An index into `papers`.
Choice<int, papers.size()> paperChoice();
inline QPageSize chosenPaper(const Settings& settings) {
    return papers.at(settings.get(paperChoice()));
}

} // namespace puntigato
