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

/// The system's first language if the program is translated into it, and Spanish otherwise.
Language preferredLanguage(const QStringList& systemLanguages = QLocale::system().uiLanguages());

Language currentLanguage();

/// Changes the program's language. `tr()` uses the new language at once. Widgets are notified later, through
/// the event loop.
void setLanguage(Language language);

/// Translates a source string of `Text::tr()` into the given language, which need not be the current one.
QString translated(const char* source, Language language);

} // namespace puntigato
