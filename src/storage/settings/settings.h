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

/// Describes a setting whose value is stored as one of a few words. For an enum, `words` has one word for
/// each value, in the enum's order. For a bool, it has the word for false and then the word for true.
template <typename Value, std::size_t wordCount>
struct ChoiceSetting {
    const char* key;
    std::array<const char*, wordCount> words;
    Value defaultValue;
};

constexpr ChoiceSetting<bool, 2> boolSetting(const char* key, bool defaultValue) {
    return {key, {"false", "true"}, defaultValue};
}

/// The settings that are remembered between runs. Each value is validated when it is read, and an invalid
/// value falls back to its default without affecting the others. Keys and `ChoiceSetting` words are
/// case-insensitive.
class Settings {
public:
    /// The path of the settings file in the user's configuration folder.
    static QString defaultPath();

    /// Opens the settings file, which the store repairs if it is damaged. If the file cannot be read, changes
    /// last only for this run.
    Settings(Store& store, const QString& path);
    /// Opens the file without ever repairing or writing it. Changes are kept in memory only.
    static Settings readOnly(const QString& path) { return {nullptr, path}; }
    ~Settings();
    Q_DISABLE_COPY_MOVE(Settings)

    /// The language that the user chose, or else the system's language.
    Language language() const;
    void setLanguage(Language language);

    /// The set-up that is remembered for this game.
    Setup setup(Game game) const;
    void setSetup(const Setup& setup);
    /// The seat that will move first in the next game with the remembered set-up. It is reset to seat 0
    /// whenever `setSetup` changes the set-up.
    Seat nextStarter(const Setup& setup) const;
    void setNextStarter(Game game, Seat seat);

    template <typename Value, std::size_t wordCount>
    Value get(const ChoiceSetting<Value, wordCount>& choice) const {
        const auto word = std::ranges::find(choice.words, text(choice.key).toLower());
        return word == choice.words.end() ? choice.defaultValue
                                          : static_cast<Value>(word - choice.words.begin());
    }

    template <typename Value, std::size_t wordCount>
    void set(const ChoiceSetting<Value, wordCount>& choice, Value value) {
        setText(choice.key, choice.words.at(static_cast<std::size_t>(value)));
    }

    /// The key's value as text. Empty if the key is missing.
    QString text(const QString& key) const;
    void setText(const QString& key, const QString& text);
    /// Returns nothing if the value is missing, is not a number or is out of range.
    std::optional<int> number(const QString& key, Range allowed) const;
    void setNumber(const QString& key, int number) { setText(key, QString::number(number)); }
    std::optional<QSize> size(const QString& key, Range allowedSideLengths) const;
    void setSize(const QString& key, QSize size);

private:
    Settings(Store* store, const QString& path);

    Start rememberedStart(const Setup& setup) const;
    /// The key as the file spells it. A person who edits the file may have written "Language" for "language".
    QString keyInFile(const QString& key) const { return m_keySpellingsInFile.value(key, key); }
    void remove(const QString& key);

    Store* m_store; ///< Null if the file must not be written.
    QSettings m_file;
    /// The changed values, if the file must not be written.
    QHash<QString, QString> m_changesKeptInMemory;
    /// Maps a key such as "language" to its spelling in the file, such as "Language". Holds only the keys
    /// that the file spells with capitals.
    QHash<QString, QString> m_keySpellingsInFile;
};

} // namespace puntigato
