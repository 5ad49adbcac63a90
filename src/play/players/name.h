#pragma once

#include "engine/levels.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace puntigato {

/// How messages refer to the only person in a game, if that person has typed no name. `ByDefaultName` uses a
/// name such as "Jugador", and `AsYou` uses "tú".
enum class FormOfAddress { ByDefaultName, AsYou };

/// Sets the form of address for the whole process. The window program uses `AsYou`. The terminal program
/// keeps `ByDefaultName`, because scripts may rely on the text that it prints.
void setFormOfAddress(FormOfAddress address);

/// What a player is called: text that someone typed, or a default that follows the language.
class Name {
public:
    /// The kinds of name for a player who has not typed one. In order, they are "Jugador", "La máquina",
    /// "Humano", "Computador", and the name of the cat that stands for a level of the machine.
    enum class Default { Person, Machine, Human, Computer, Cat };

    /// The limit on a name's length, in characters as a reader sees them.
    static constexpr int maxLength = 30;

    /// The text is trimmed but not validated. Call `fault()` to check it.
    explicit Name(const QString& typed) : m_typedText(typed.trimmed()) {}
    /// A default name. A `number` above 0 is appended, to tell several such players apart: "Jugador 2".
    explicit Name(Default kind, int number = 0) : m_defaultKind(kind), m_numberOrCatLevel(number) {}

    static Name ofCat(Level level) { return Name(Default::Cat, static_cast<int>(level)); }
    /// Rebuilds a name that was read from a file. A text that spells a default name in any language, such as
    /// "Jugador", becomes that default name. Any other text becomes a typed name.
    static Name fromStoredText(const QString& text);

    bool isDefault() const { return m_defaultKind.has_value(); }
    /// Whether sentences address this player as "tú" instead of using the name.
    bool isYou() const;
    QString text() const;
    /// The name as it is written to files. This is `text()`, except that a player shown as "Tú" is written as
    /// "Jugador".
    QString textForFiles() const;
    /// The name as it is written in the middle of a sentence: "la máquina" instead of "La máquina". Returns
    /// "tú" if `isYou` is true, so do not put the result after a preposition, where Spanish needs "ti".
    QString inSentence() const;
    /// The name without a leading article: "Tigres" for "Los Tigres". Initials are taken from this form.
    QString withoutArticle() const;
    /// Whether the name clearly stands for several people, as "Los Tigres" does, and so needs a plural verb.
    bool isPlural() const;

    /// A sentence that says why the typed text is not a valid name, or nothing if it is valid.
    std::optional<QString> fault() const;
    /// Whether the two names are spelled alike, ignoring case. Default names are compared in every language,
    /// so that a change of language never gives two players one name.
    bool clashesWith(const Name& other) const;

    /// A key for comparing names. Texts that differ only in case or in Unicode normalisation get equal keys.
    static QString comparisonKey(const QString& text);

    bool operator==(const Name&) const = default;

private:
    /// The `comparisonKey` of each spelling of the name. A typed name has one spelling, and a default name
    /// has one in each language.
    QStringList comparisonKeys() const;
    /// Whether this is the default name "La máquina", with no number after it.
    bool isTheMachine() const { return m_defaultKind == Default::Machine && m_numberOrCatLevel == 0; }

    QString m_typedText;
    std::optional<Default> m_defaultKind;
    /// The number after a default name, as in "Jugador 2". For `Default::Cat` this holds the cat's `Level`
    /// instead.
    int m_numberOrCatLevel = 0;
};

/// Shortens the name to at most `maxCharacters` characters by dropping its last words. If even the first word
/// is too long, that word is cut.
QString shortenedName(const QString& name, int maxCharacters = Name::maxLength);

/// Makes a name unique by adding a suffix in brackets. With the `preferredSuffix` "5B", it tries "Ana", "Ana
/// (5B)", "Ana (2)", "Ana (3)"… and returns the first that `isFree` accepts. A `preferredSuffix` that is
/// empty or long is skipped. The name is shortened to leave room for the suffix.
QString distinctName(const QString& name, const QString& preferredSuffix,
                     const std::function<bool(const QString&)>& isFree);

} // namespace puntigato
