#pragma once

#include <QLocale>
#include <QStringList>

#include <array>
#include <optional>

namespace puntigato {

enum class Language { Spanish, English };

inline constexpr std::array allLanguages{Language::Spanish, Language::English};

/// The language's code: "es" or "en".
QString codeOf(Language language);
std::optional<Language> languageWithCode(const QString& code);

/// The language's name in that language, such as "Español".
QString nativeName(Language language);

/// Returns the first of the system's languages if the program has a translation for it. Otherwise returns
/// Spanish.
Language preferredLanguage(const QStringList& systemLanguages = QLocale::system().uiLanguages());

Language currentLanguage();

/// Changes the program's language. `tr()` uses the new language at once. Widgets are notified later, through
/// the event loop.
void setLanguage(Language language);

/// Translates `source`, a Spanish text that is marked for `Text::tr()`, into the given language. That
/// language need not be the current one.
QString translated(const char* source, Language language);

} // namespace puntigato
