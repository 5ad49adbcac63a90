#include "ui/theme/theme.h"

#include <QSettings>

#include <qt_windows.h>

namespace puntigato {

// This asks Windows directly, because Qt's palette cannot tell which theme is in use. In Qt 6.4 the palette
// stays light in dark mode, and a high-contrast theme may have any background colour.
const Theme& systemTheme() {
    HIGHCONTRASTW contrast{sizeof contrast, 0, nullptr};
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
        (contrast.dwFlags & HCF_HIGHCONTRASTON))
        return Theme::highContrast();
    const QSettings choices(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return choices.value("AppsUseLightTheme", 1).toInt() == 0 ? Theme::chalkboard() : Theme::squaredPaper();
}

} // namespace puntigato
