#include "text/language.h"

#include <QCoreApplication>
#include <QTranslator>

#include <atomic>
#include <mutex>

namespace puntigato {
namespace {

struct LanguageNames {
    const char* code;
    const char* native;
};

constexpr std::array languageNames{LanguageNames{"es", "Español"}, LanguageNames{"en", "English"}};
static_assert(languageNames.size() == allLanguages.size());

/// The translations for one language. They are embedded in the program, so no installation can lack them.
class EmbeddedTranslator : public QTranslator {
public:
    explicit EmbeddedTranslator(Language language) {
        if (!load(":/translations/puntigato_" + codeOf(language)))
            qWarning("The translations for %s are missing from this build", qPrintable(codeOf(language)));
    }

    /// Makes the threads take turns. In Qt 6.12, a translator that is busy on another thread answers that it
    /// has no translation.
    QString translate(const char* context, const char* source, const char* disambiguation = nullptr,
                      int count = -1) const override {
        const std::scoped_lock lock(m_mutex);
        return QTranslator::translate(context, source, disambiguation, count);
    }

private:
    mutable std::mutex m_mutex;
};

EmbeddedTranslator& translatorOf(Language language) {
    static auto all = []<std::size_t... index>(std::index_sequence<index...>) {
        return std::array{EmbeddedTranslator(allLanguages[index])...};
    }(std::make_index_sequence<allLanguages.size()>());
    return all.at(static_cast<std::size_t>(language));
}

std::atomic<Language> activeLanguage = Language::Spanish;

} // namespace

QString codeOf(Language language) {
    return languageNames.at(static_cast<std::size_t>(language)).code;
}

std::optional<Language> languageWithCode(const QString& code) {
    for (const Language language : allLanguages)
        if (code.compare(codeOf(language), Qt::CaseInsensitive) == 0)
            return language;
    return std::nullopt;
}

QString nativeName(Language language) {
    return languageNames.at(static_cast<std::size_t>(language)).native;
}

Language preferredLanguage(const QStringList& systemLanguages) {
    const QString first = systemLanguages.value(0).replace('_', '-').section('-', 0, 0);
    return languageWithCode(first).value_or(Language::Spanish);
}

Language currentLanguage() {
    return activeLanguage;
}

void setLanguage(Language language) {
    EmbeddedTranslator& before = translatorOf(activeLanguage.exchange(language));
    QLocale::setDefault(QLocale(codeOf(language)));
    QCoreApplication::removeTranslator(&before);
    QCoreApplication::installTranslator(&translatorOf(language));
}

QString translated(const char* source, Language language) {
    const QString text = translatorOf(language).translate("puntigato::Text", source);
    return text.isEmpty() ? QString::fromUtf8(source) : text;
}

} // namespace puntigato
