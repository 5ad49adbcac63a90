#include "ui/window/magnifier.h"

#include <QWidget>

#include <algorithm>
#include <cmath>

namespace puntigato {

void Magnifier::fit(QSize window, bool fullScreen) {
    constexpr QSizeF designedFor(1000, 720);
    const double sizeRatio =
        std::min(window.width() / designedFor.width(), window.height() / designedFor.height());
    // Below the designed size, the text shrinks only half as fast as the window. The scale changes in tenths,
    // because restyling at every pixel would make resizing slow.
    const double tenths = sizeRatio < 1 ? 5.1 + 5 * sizeRatio : 10 * sizeRatio;
    // In full screen, the text that must be read from the back of a classroom is larger still.
    const double distant = fullScreen ? 1.35 : 1;
    // On a nearly square projector the side panel grows less, because the board needs the width more.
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
