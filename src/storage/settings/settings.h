#pragma once

#include "play/players/setup.h"
#include "storage/store/store.h"
#include "text/language.h"

#include <QHash>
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

constexpr Choice<bool, 2> toggle(const char* key, bool fallback) {
    return {key, {"false", "true"}, fallback};
}

/// What is remembered between runs. Each value is checked as it is read, and a bad one gives way
/// to its default without taking the others with it. Case matters in no key and no word.
class Settings {
public:
    /// In the user's configuration folder.
    static QString usualPath();

    /// The store mends the file if it is damaged. If it cannot be read, changes last only for this run.
    Settings(Store& store, const QString& path);
    /// The file as it is, which nothing changes.
    static Settings readOnly(const QString& path) { return {nullptr, path}; }
    ~Settings();
    Q_DISABLE_COPY_MOVE(Settings)

    /// The one that the player chose, or else the system's.
    Language language() const;
    void setLanguage(Language language);

    Setup setup(Game game) const;
    void setSetup(const Setup& setup);
    /// Who is to start the next game with the remembered set-up. A new one begins with its first seat.
    Seat nextStarter(const Setup& setup) const;
    void setNextStarter(Game game, Seat seat);

    template <typename Value, std::size_t count>
    Value get(const Choice<Value, count>& choice) const {
        const auto word = std::ranges::find(choice.words, text(choice.key).toLower());
        return word == choice.words.end() ? choice.fallback : static_cast<Value>(word - choice.words.begin());
    }

    template <typename Value, std::size_t count>
    void set(const Choice<Value, count>& choice, Value value) {
        setText(choice.key, choice.words.at(static_cast<std::size_t>(value)));
    }

    /// Empty if it is missing.
    QString text(const QString& key) const;
    void setText(const QString& key, const QString& text);
    std::optional<int> number(const QString& key, Range allowed) const;
    void setNumber(const QString& key, int number) { setText(key, QString::number(number)); }
    std::optional<QSize> size(const QString& key, Range side) const;
    void setSize(const QString& key, QSize size);

private:
    Settings(Store* store, const QString& path);

    Start start(const Setup& setup) const;
    QString inFile(const QString& key) const { return m_spellings.value(key, key); }
    void remove(const QString& key);

    Store* m_store; ///< Null unless the file is written.
    QSettings m_file;
    QHash<QString, QString> m_unwritten; ///< The changes, when the file is not written.
    QHash<QString, QString> m_spellings; ///< The keys that the file has with capitals.
};

} // namespace puntigato
