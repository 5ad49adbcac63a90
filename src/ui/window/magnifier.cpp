#include "ui/window/magnifier.h"

#include <QWidget>

#include <algorithm>
#include <cmath>

namespace puntigato {

void Magnifier::fit(QSize window, bool fullScreen) {
    constexpr QSizeF designedFor(1000, 720);
    const double room =
        std::min(window.width() / designedFor.width(), window.height() / designedFor.height());
    // A small window shrinks its text by only half as much. In steps, because restyling at every pixel
    // would make resizing drag.
    const double tenths = room < 1 ? 5.1 + 5 * room : 10 * room;
    const double distant = fullScreen ? 1.35 : 1;
    // On a squarish projector the board needs the width more than the panel does.
    const double spareWidth = window.width() / (1.3 * std::max(1, window.height()));
    const Scale scale{std::max(0.8, std::floor(tenths) / 10), distant, std::clamp(spareWidth, 1.0, distant)};
    if (scale == m_scale && m_theme == &currentTheme())
        return;
    m_scale = scale;
    m_theme = &currentTheme();
    fitLayouts(m_content);
    m_content.setStyleSheet(styleSheetFor(currentTheme(), scale));
}

} // namespace puntigato
