#pragma once

#include <QLocale>
#include <QStringList>

#include <array>
#include <optional>

namespace puntigato {

enum class Language { Spanish, English };

inline constexpr std::array allLanguages{Language::Spanish, Language::English};

/// "es" or "en".
QString codeOf(Language language);
std::optional<Language> languageWithCode(const QString& code);

/// In the language itself.
QString nativeName(Language language);

/// The first of the system's languages if we speak it, and Spanish otherwise.
Language preferredLanguage(const QStringList& systemLanguages = QLocale::system().uiLanguages());

Language currentLanguage();

/// `tr()` follows at once; widgets hear of it through the event loop.
void setLanguage(Language language);

/// A text of `Text::tr()` in any language, current or not.
QString translated(const char* source, Language language);

} // namespace puntigato
