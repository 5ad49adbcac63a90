#include "ui/preferences.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace puntigato {

int secondsOf(TurnLimit limit) {
    return QByteArray(prefs::turnLimit.words.at(static_cast<std::size_t>(limit))).toInt();
}

Preferences::Preferences(Settings& settings, MachinePace normalPace)
    : m_settings(settings), m_normalPace(normalPace) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, &Preferences::changed);
#endif
}

void Preferences::chooseLanguage(Language language) {
    m_settings.setLanguage(language);
    setLanguage(language);
    // The boards must be redrawn, because they show the players' initials, and a default name such as "Tú"
    // has another initial in another language.
    emit changed();
}

const Theme& Preferences::theme() const {
    switch (get(prefs::theme)) {
    case ThemeChoice::System: return systemTheme();
    case ThemeChoice::Paper: return Theme::squaredPaper();
    case ThemeChoice::Chalkboard: return Theme::chalkboard();
    case ThemeChoice::HighContrast: return Theme::highContrast();
    }
    Q_UNREACHABLE();
}

MachinePace Preferences::pace() const {
    switch (get(prefs::pace)) {
    case PaceChoice::Slow: return {m_normalPace.replyDelay * 5 / 2, m_normalPace.delayPerRoll * 3 / 2};
    case PaceChoice::Normal: return m_normalPace;
    case PaceChoice::Fast: return {m_normalPace.replyDelay / 4, m_normalPace.delayPerRoll / 2};
    }
    Q_UNREACHABLE();
}

} // namespace puntigato
