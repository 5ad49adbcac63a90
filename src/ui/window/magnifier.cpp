#include "ui/window/magnifier.h"

#include <QWidget>

#include <algorithm>
#include <cmath>

namespace puntigato {

void Magnifier::fitToWindow(QSize window, bool fullScreen) {
    constexpr QSizeF designedWindowSize(1000, 720);
    const double sizeRatio =
        std::min(window.width() / designedWindowSize.width(), window.height() / designedWindowSize.height());
    // In a window smaller than `designedWindowSize`, the text shrinks only half as fast as the window. The
    // scale changes in steps of 0.1, because setting a new style sheet for each pixel of a resize would be
    // slow.
    const double tenths = sizeRatio < 1 ? 5.1 + 5 * sizeRatio : 10 * sizeRatio;
    // In full screen, the text that must be read from the back of a classroom is larger still.
    const double distant = fullScreen ? 1.35 : 1;
    // On a nearly square screen, as many projectors have, the panel beside the board is widened less. The
    // board needs that width more than the panel does.
    const double spareWidth = window.width() / (1.3 * std::max(1, window.height()));
    const UiScale scale{std::max(0.8, std::floor(tenths) / 10), distant,
                        std::clamp(spareWidth, 1.0, distant)};
    if (scale == m_scale && m_theme == &currentTheme())
        return;
    m_scale = scale;
    m_theme = &currentTheme();
    scaleLayoutsOf(m_content);
    m_content.setStyleSheet(styleSheetFor(currentTheme(), scale));
}

} // namespace puntigato
