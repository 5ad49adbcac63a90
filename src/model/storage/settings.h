#pragma once

#include "model/players/setup.h"
#include "model/text/language.h"

#include <QSettings>
#include <QSize>

#include <algorithm>
#include <array>

namespace puntigato {

/// A setting that is one of a few words. `words` follow the order of the enum (or false, true).
template <typename Value, std::size_t count>
struct Choice {
    const char* key;
    std::array<const char*, count> words;
    Value fallback;
};

/// What is remembered between runs. Each value is checked as it is read, and a bad one gives way
/// to its default without taking the others with it.
class Settings {
public:
    /// In the user's configuration folder.
    Settings();
    explicit Settings(const QString& path);

    /// The one that the player chose, or else the system's.
    Language language() const;
    void setLanguage(Language language);

    std::optional<QSize> windowSize() const;
    void setWindowSize(QSize size);

    bool remembersSetup(Game game) const;
    Setup setup(Game game) const;
    void setSetup(const Setup& setup);

    template <typename Value, std::size_t count>
    Value get(const Choice<Value, count>& choice) const {
        const auto word = std::ranges::find(choice.words, text(choice.key));
        return word == choice.words.end() ? choice.fallback : static_cast<Value>(word - choice.words.begin());
    }

    template <typename Value, std::size_t count>
    void set(const Choice<Value, count>& choice, Value value) {
        store(choice.key, choice.words.at(static_cast<std::size_t>(value)));
    }

private:
    QString text(const QString& key) const { return m_file.value(key).toString(); }
    void store(const QString& key, const QString& text) { m_file.setValue(key, text); }

    QSettings m_file;
};

} // namespace puntigato
