#pragma once

#include "storage/settings/settings.h"

#include <QPageSize>

namespace puntigato {

/// The usual paper size in the user's country, which is Letter or A4. The country comes from the locale for
/// paper (LC_PAPER), if the system has such a locale.
QPageSize::PageSizeId localePaperSize();

inline constexpr std::array paperSizes{QPageSize::A4, QPageSize::Letter};
/// The setting for the paper size. Its value is an index into `paperSizes`.
ChoiceSetting<int, paperSizes.size()> paperSizeSetting();
inline QPageSize chosenPaper(const Settings& settings) {
    return paperSizes.at(settings.get(paperSizeSetting()));
}

} // namespace puntigato
