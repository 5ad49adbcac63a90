#include "ui/theme/theme.h"

#include <QApplication>
#include <QStyleHints>

namespace puntigato {

const Theme& systemTheme() {
    /// The desktop's palette is saved at the first call, because `applyTheme` later replaces the
    /// application's palette with our own.
    static const QPalette desktop = QApplication::palette();
    const QColor background = desktop.color(QPalette::Window);
    const QColor text = desktop.color(QPalette::WindowText);
    if (background == Qt::black && contrastRatio(rgbOf(background), rgbOf(text)) > 15)
        return Theme::highContrast();
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark ? Theme::chalkboard() : Theme::squaredPaper();
#endif
    return background.lightness() < text.lightness() ? Theme::chalkboard() : Theme::squaredPaper();
}

} // namespace puntigato
